import type { FlowTrust, NewRule } from '../../preload/contract/payloads.ts';
import type { RulesView, RuleView, TrustableFlow } from '../../preload/contract/rules.ts';
import { firstFree } from '../config/names.ts';
import type { FlowStore } from '../flows/store.ts';
import type { LiveSettings } from '../owner/live-settings.ts';
import type { Owner } from '../owner/owner.ts';
import type { WindowApprover } from '../owner/window-approver.ts';
import { curlyQuoted, ellipsize, plain } from '../screen/text.ts';
import { type Rule, rulesSchema } from './pure/rule.ts';
import { describeRule } from './pure/sentence.ts';
import type { RuleDraft } from './pure/suggest.ts';
import type { RuleUsage } from './usage.ts';
import { asWritten, formFieldsOf, ruleFromForm } from './written-rule.ts';

type NameOfApp = (bundleId: string) => string;

const RULES = ['policy', 'rules'];
const LONGEST_NAME = 60;
/** A rule's own limit on its texts, so that a sentence never cuts one short. */
const LONGEST_TEXT = 500;

/** The standing rules as the owner reads, makes and revokes them in the window. */
export class RuleBook {
  private readonly revoked = new Map<string, Rule>();

  constructor(
    private readonly config: LiveSettings,
    private readonly usage: Pick<RuleUsage, 'ever'>,
    private readonly flows: Pick<FlowStore, 'list' | 'get' | 'loadFile'>,
    private readonly approver: WindowApprover,
    private readonly owner: Pick<Owner, 'controls' | 'knownApps' | 'changes'>,
  ) {}

  async view(): Promise<RulesView> {
    const nameOfApp = await this.appNames();
    const flows = this.trustableFlows();
    const rules = this.config.settings.policy.rules.map((rule): RuleView => {
      const { times, lastAt } = this.usage.ever(rule.name, rule.practice);
      return {
        name: rule.name,
        verdict: rule.then,
        sentence: this.sentenceOf(rule, nameOfApp),
        uses: times,
        lastUsedAt: lastAt,
        lapsed: lapseOf(rule, flows),
        fields: formFieldsOf(rule),
        endsAt: rule.until?.getTime(),
      };
    });
    return { rules, flows, overriddenBy: this.config.loaded.overridden['policy.rules'] };
  }

  async preview(wanted: NewRule): Promise<string> {
    const nameOfApp = await this.appNames();
    return this.sentenceOf(this.ruleFor(wanted, nameOfApp), nameOfApp);
  }

  async save(wanted: NewRule): Promise<void> {
    const nameOfApp = await this.appNames();
    // Its name must be free in the file as it now is.
    this.config.reread();
    const rule = this.ruleFor(wanted, nameOfApp);
    if ('isEdit' in wanted && wanted.isEdit) this.replace(rule, nameOfApp);
    else this.add([rule], nameOfApp);
    if ('request' in wanted) this.approver.answer(wanted.request, { yes: true });
  }

  async sentencesFor(drafts: RuleDraft[]): Promise<string[]> {
    const nameOfApp = await this.appNames();
    return this.allNamed(drafts, nameOfApp).map((rule) => this.sentenceOf(rule, nameOfApp));
  }

  /** All of them, or none. */
  async addAll(drafts: RuleDraft[]): Promise<void> {
    const nameOfApp = await this.appNames();
    this.config.reread();
    this.add(this.allNamed(drafts, nameOfApp), nameOfApp);
  }

  /** Neither this entry nor that of `restore` names a `rule`, so one that is brought back keeps its count. */
  revoke(name: string): void {
    const rule = this.config.change({ path: RULES, remove: name }).policy.rules.find((each) => each.name === name);
    if (rule) this.revoked.set(name, rule);
    this.owner.changes.record(`Revoked the rule ${curlyQuoted(name, 100)}`, { name });
  }

  restore(name: string): void {
    const rule = this.revoked.get(name);
    if (!rule) throw new Error(`The rule ${curlyQuoted(name, 100)} cannot be brought back.`);
    this.config.change({ path: RULES, add: asWritten(rule) });
    this.revoked.delete(name);
    this.owner.changes.record(`Brought back the rule ${curlyQuoted(name, 100)}`, { name });
  }

  private add(rules: Rule[], nameOfApp: NameOfApp): void {
    this.config.change(...rules.map((rule) => ({ path: RULES, add: asWritten(rule) })));
    for (const rule of rules) {
      const summary = `Made the rule ${curlyQuoted(rule.name)}: ${this.sentenceOf(rule, nameOfApp)}`;
      this.owner.changes.record(summary, { rule: rule.name, phone: rule.phone });
    }
  }

  /** The entry names no `rule`, since that would begin its count anew. */
  private replace(rule: Rule, nameOfApp: NameOfApp): void {
    this.config.change({ path: RULES, remove: rule.name }, { path: RULES, add: asWritten(rule) });
    this.owner.changes.record(`Changed the rule ${curlyQuoted(rule.name)}: ${this.sentenceOf(rule, nameOfApp)}`, {});
  }

  /** A rule holds a phone's name or id, but the window knows a phone by its title. */
  private sentenceOf(rule: Rule, nameOfApp: NameOfApp): string {
    const wanted = rule.phone?.toLowerCase();
    const phone =
      this.owner.controls.phones().find(({ id, name }) => id === wanted || name.toLowerCase() === wanted)?.title ??
      rule.phone;
    return describeRule({ ...rule, phone }, nameOfApp, (text) => curlyQuoted(text, LONGEST_TEXT));
  }

  private async appNames(): Promise<NameOfApp> {
    const names = new Map((await this.owner.knownApps()).map(({ bundleId, name }) => [bundleId.toLowerCase(), name]));
    return (bundleId) => names.get(bundleId.toLowerCase()) ?? bundleId;
  }

  private ruleFor(wanted: NewRule, nameOfApp: NameOfApp): Rule {
    if ('fields' in wanted) return ruleFromForm(wanted, this.config.settings.policy.rules);
    const draft = 'request' in wanted ? this.suggestedFor(wanted.request) : this.trusting(wanted);
    const until = wanted.until === undefined ? undefined : new Date(wanted.until);
    return { ...this.named(draft, nameOfApp, []), until };
  }

  private allNamed(drafts: RuleDraft[], nameOfApp: NameOfApp): Rule[] {
    const rules: Rule[] = [];
    for (const draft of drafts) rules.push(this.named(draft, nameOfApp, rules));
    return rules;
  }

  private named(draft: RuleDraft, nameOfApp: NameOfApp, beside: Rule[]): Rule {
    const subject =
      draft.flow ?? draft.control ?? draft.navigation?.join(' and ') ?? draft.effect?.join(' and ') ?? 'browsing';
    const place = draft.to?.join(', ') ?? draft.title ?? draft.site?.[0] ?? nameOfApp(draft.app?.[0] ?? '');
    // The log keeps a rule's name, so it must hold nothing that the log would redact.
    const title = ellipsize(
      this.config.policy.redactor.text(plain(`${subject} ${draft.to ? 'to' : 'in'} ${place}`)),
      LONGEST_NAME,
    );
    const name = firstFree(
      title,
      ' ',
      [...this.config.settings.policy.rules, ...beside].map((rule) => rule.name),
    );
    const rule = { name, ...draft };
    const [fault] = rulesSchema.safeParse([asWritten(rule)]).error?.issues ?? [];
    if (fault) throw new Error(fault.message);
    return rule;
  }

  private suggestedFor(id: string): RuleDraft {
    const request = this.approver.request(id);
    // `StandingRules` put it there, and `ruleFor` checks it against the schema.
    const draft = request?.kind === 'action' ? (request.suggestedRule as RuleDraft | undefined) : undefined;
    if (!draft) throw new Error('That request has been answered or withdrawn.');
    const { secrets } = this.config.policy.redactor;
    if ([draft.title, draft.control, ...(draft.to ?? [])].some((text) => text && secrets.scrub(text) !== text))
      throw new Error('This screen’s name holds a secret, which a rule would write to the settings file.');
    return draft;
  }

  private trusting({ flow, hash, app, effects, maxPrice, perDay, fixedInputs }: FlowTrust): RuleDraft {
    if (this.flows.get(flow).hash !== hash)
      throw new Error('The flow has changed since this form was opened. Look at it again.');
    if (effects.length === 0) throw new Error('Choose what the flow may do.');
    if (effects.includes('pay') && !maxPrice) throw new Error('Give the most that it may pay at a time, such as $30.');
    const inputs = Object.keys(fixedInputs).length > 0 ? fixedInputs : undefined;
    return {
      then: 'allow',
      app: [app],
      effect: effects,
      flow,
      flow_hash: hash,
      inputs,
      max_price: maxPrice,
      per_day: perDay,
    };
  }

  private trustableFlows(): TrustableFlow[] {
    return this.flows.list().flatMap(({ id, file, flow }) => {
      if (!flow) return [];
      const inputs = Object.entries(flow.inputs ?? {}).map(([name, input]) => ({ name, default: input.default }));
      try {
        return { id, name: flow.name, app: flow.app, hash: this.flows.loadFile(file).hash, inputs };
      } catch {
        // It includes a file that is broken, so it cannot run either.
        return [];
      }
    });
  }
}

function lapseOf({ until, flow, flow_hash: hash }: Rule, flows: TrustableFlow[]): string | undefined {
  if (until && until.getTime() <= Date.now()) return 'Ended';
  return hash && flows.find(({ id }) => id === flow)?.hash !== hash ? 'The flow has changed' : undefined;
}
