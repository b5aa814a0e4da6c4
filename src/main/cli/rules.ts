import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { AuditLog } from '../audit/audit-log.ts';
import { auditFileIn, homeFolder } from '../config/home.ts';
import { savedPhoneIds } from '../config/instances.ts';
import type { LoadedSettings } from '../config/load-settings.ts';
import { addInput } from '../flows/cli/command.ts';
import { openFlows } from '../flows/tools/open-flows.ts';
import { settingsFor } from '../host/host.ts';
import { Vocabulary } from '../policy/words/vocabulary.ts';
import { type Explanation, explain, type Subject } from '../rules/explain.ts';
import { decisionsOf, stepsOf } from '../rules/subjects.ts';
import { RuleUsage } from '../rules/usage.ts';
import { curlyQuoted, oneLine } from '../screen/text.ts';

interface Flags {
  entry?: string;
  input?: Record<string, string>;
  config?: string;
  json?: boolean;
}

const VERDICTS: Record<Explanation['verdict'], string> = {
  allowed: 'allowed',
  asks: 'asks',
  denied: 'denied',
  needs_no_rule: 'its words show no effect',
};

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('try the standing rules without a phone')
    .command('check')
    .description(
      'say which rules cover a saved flow’s steps or an entry of the log; exits 1 if one would not go through',
    )
    .argument('[flow]', 'the id of a saved flow')
    .option('--entry <number>', 'an entry of the log instead, by its number in the report')
    .option('--input <name=value>', 'give an input of the flow; may be repeated', addInput)
    .option('--config <file>', 'read the settings from this file')
    .option('--json', 'print JSON')
    .action((flow: string | undefined, flags: Flags) => {
      if ((flow === undefined) === (flags.entry === undefined)) throw new Error('Give either a flow’s id or --entry.');
      const results = check(flow, flags);
      console.log(
        flags.json ? JSON.stringify(results) : results.map(describe).join('\n') || 'No step presses anything.',
      );
      if (results.some(({ verdict }) => verdict === 'asks' || verdict === 'denied')) process.exitCode = 1;
    });
}

function check(flow: string | undefined, { entry = '', input = {}, config }: Flags): Explanation[] {
  const loaded = settingsFor({ config });
  const { policy, audit } = loaded.values;
  if (!policy.enabled) throw new Error('policy.enabled is false, so no rule applies and nothing asks.');
  const file = auditFileIn(homeFolder());
  const log = existsSync(file) ? new AuditLog(file, audit) : undefined;
  try {
    const subjects =
      flow === undefined
        ? inEntry(entry, log, loaded)
        : stepsOf(openFlows({ loaded }, homeFolder(), () => true).get(flow), input, new Vocabulary(policy));
    const usage = log && new RuleUsage(log);
    return subjects.map((subject) =>
      explain(
        subject,
        policy.rules,
        ({ name }) => usage?.today(name, subject.situation) ?? { times: 0, hundredths: 0 },
      ),
    );
  } finally {
    log?.close();
  }
}

/** A batch or a flow stands for its steps. */
function inEntry(number: string, log: AuditLog | undefined, { values }: LoadedSettings): Subject[] {
  const entries = /^#?\d{1,15}$/.test(number) ? (log?.range({ withSteps: Number(number.replace('#', '')) }) ?? []) : [];
  if (entries.length === 0)
    throw new Error(`The log has no entry ${curlyQuoted(number)}. \`tapwarden report\` gives their numbers.`);
  const subjects = entries.flatMap((entry) => {
    const isSaved = savedPhoneIds(values.instances).some(({ id }) => id === entry.phoneId);
    return decisionsOf(entry, isSaved, entry.parent ? log?.get([entry.parent])[0] : undefined);
  });
  if (subjects.length === 0)
    throw new Error('That entry had no effect and met no rule, so the log keeps too little to check.');
  return subjects;
}

function describe({ name, effects, verdict, rules, reasons }: Explanation): string {
  const by = rules.length > 0 ? `, by ${rules.map((rule) => curlyQuoted(rule, 100)).join(' and ')}` : '';
  const head = `${name}${effects.length > 0 ? ` (${effects.join(', ')})` : ''}: ${VERDICTS[verdict]}${by}`;
  return [head, ...reasons].map(oneLine).join('\n  ');
}
