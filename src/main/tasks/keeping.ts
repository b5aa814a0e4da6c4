import type { Receipt } from '../../preload/contract/task.ts';
import type { FlowEditor } from '../flows/editor/flow-editor.ts';
import { defaultsOf } from '../flows/inputs.ts';
import type { FlowStore } from '../flows/store.ts';
import { isRedacted } from '../policy/typed-secrets.ts';
import type { RuleDraft } from '../rules/pure/suggest.ts';
import type { RuleBook } from '../rules/rule-book.ts';
import { ruleFor } from './ruling.ts';
import type { Tasks } from './tasks.ts';

/** Turns a task that worked into standing rules, or into a flow that has those rules as its trust. */
export class TaskKeeper {
  constructor(
    private readonly tasks: Pick<Tasks, 'receipts'>,
    private readonly rules: Pick<RuleBook, 'sentencesFor' | 'addAll'>,
    private readonly editor: Pick<FlowEditor, 'createFrom' | 'save'>,
    private readonly flows: Pick<FlowStore, 'get'>,
  ) {}

  /** The rules as sentences. Nothing is saved. */
  preview(id: string): Promise<string[]> {
    return this.rules.sentencesFor(draftsFor(this.receipt(id)));
  }

  keepAsRules(id: string): Promise<void> {
    return this.rules.addAll(draftsFor(this.receipt(id)));
  }

  async keepAsFlow(id: string): Promise<void> {
    const receipt = this.receipt(id);
    const drafts = draftsFor(receipt);
    if (!receipt.range) throw new Error('That task sent nothing to the phone.');
    this.editor.createFrom({ ...receipt.range, actor: receipt.agent, phone: receipt.phone });
    const flow = this.editor.save();
    if (!flow) throw new Error('The flow could not be saved. It is open in the Flows tab.');
    const saved = this.flows.get(flow);
    // Any client may run it, so none may choose what it types.
    const inputs = defaultsOf(saved.flow);
    const trust = {
      agent: undefined,
      flow,
      flow_hash: saved.hash,
      inputs: inputs.length > 0 ? Object.fromEntries(inputs) : undefined,
    };
    await this.rules.addAll(drafts.map((draft) => ({ ...draft, ...trust })));
  }

  private receipt(id: string): Receipt {
    const [receipt] = this.tasks.receipts(id);
    if (!receipt) throw new Error('That task is no longer listed.');
    return receipt;
  }
}

/** Only the lines that were used, each with its times as its count for a day. */
function draftsFor({ plan, done, key, phoneId, simulated }: Receipt): RuleDraft[] {
  const used = plan.allow.filter(
    (line, at) => !line.isLeftToRules && done[at]?.some(({ result }) => result === 'done'),
  );
  if (isRedacted(JSON.stringify(used)))
    throw new Error('Part of this plan is hidden in the log. Add its rule in Settings.');
  const where = simulated ? { practice: true as const } : { phone: phoneId };
  return used.map((line) => {
    const { name: _, ...rule } = ruleFor(line);
    return { ...rule, ...where, agent: key, per_day: line.times };
  });
}
