import { labelOf } from '../../preload/contract/setting-labels.ts';
import type { Weakness } from '../../preload/contract/settings-view.ts';
import { BLOCKED_BY_DEFAULT } from '../config/default-blocklist.ts';
import { DEFAULT_POLICY } from '../config/default-policy.ts';
import { misnamedApps } from '../config/misnamed-apps.ts';
import type { PolicySettings } from '../config/settings.ts';
import { appleAppName } from '../driver/apple-apps.ts';
import { FULL_REACH, isInScope } from '../policy/scope.ts';
import { ANY_SITE } from '../sites/hosts.ts';

/** A sentence, or nothing where all is well. */
type Finding = string | false | undefined;
type SwitchedOff = [key: string, consequence: string];

const MOST_NAMED = 3;

const WHEN_OFF: Record<string, string> = {
  confirm_destructive: 'paying and deleting do not ask',
  confirm_reaching_a_person: 'calling, posting and sharing do not ask',
  confirm_permissions: 'granting access does not ask',
  confirm_changes: 'saving an edit and agreeing to a question do not ask',
  confirm_new_sites: 'what an agent reads can go to any site',
  confirm_typed_text: 'typed text is not judged',
  confirm_unknown_language: 'an unknown language does not make controls ask',
};

/** Either of these makes a message ask. */
const ASK_BEFORE_SENDING = ['confirm_destructive', 'confirm_reaching_a_person'];

const WORD_LISTS = [
  ['destructive_labels', 'The built-in destructive words are dropped, so Pay and Delete may not ask.'],
  ['person_labels', 'The built-in words for reaching a person are dropped, so Call and Post may not ask.'],
  ['permission_labels', 'The built-in words for granting access are dropped, so Allow may not ask.'],
] as const;

/** Each way in which this policy protects less than the default one does, the gravest first. */
export function weaknessesOf(policy: PolicySettings): Weakness[] {
  const guard = policy.enabled
    ? [...inGate(policy), ...inApprovers(policy), ...inScope(policy)]
    : about('enabled', 'The policy is off, so nothing asks and no app is blocked.');
  return [...guard, ...inRedaction(policy), ...inHalts(policy)];
}

function about(setting: string, ...findings: Finding[]): Weakness[] {
  return findings.flatMap((sentence) => (sentence ? { setting, sentence } : []));
}

function inGate(policy: PolicySettings): Weakness[] {
  const exceptions = Object.entries(policy.apps);
  if (policy.confirm_all && exceptions.every(([, own]) => own.confirm_all !== false)) return [];
  const schemes = policy.allowed_url_schemes.filter(
    (scheme) => !DEFAULT_POLICY.allowed_url_schemes.includes(scheme.toLowerCase()),
  );
  return [
    ...switchedOff(policy, policy).flatMap(([key, what]) =>
      about(key, `${what.charAt(0).toUpperCase()}${what.slice(1)}.`),
    ),
    ...WORD_LISTS.flatMap(([key, sentence]) => about(key, policy[key] && sentence)),
    ...exceptions.flatMap(([app, own]) => {
      const off = own.confirm_all ? [] : switchedOff(own, policy).map(([, what]) => what);
      return about('apps', off.length > 0 && `In ${appleAppName(app) ?? app}, ${off.join('; ')}.`);
    }),
    ...about(
      'allowed_sites',
      policy.allowed_sites.includes(ANY_SITE) && 'Every site is allowed, so what an agent reads can go to any.',
    ),
    ...about('allowed_url_schemes', schemes.length > 0 && `More kinds of link open without asking: ${some(schemes)}.`),
  ];
}

/** Read off the defaults, so that a new switch is covered by itself. */
function switchedOff(switches: Record<string, unknown>, inherited: Record<string, unknown>): SwitchedOff[] {
  const off = Object.entries(DEFAULT_POLICY)
    .filter(([key, isOn]) => key.startsWith('confirm_') && isOn === true && switches[key] === false)
    .map(([key]): SwitchedOff => [key, WHEN_OFF[key] ?? `“${labelOf(key)}” is off`]);
  const cause = ASK_BEFORE_SENDING.find((key) => switches[key] === false);
  const sendsUnasked = cause && ASK_BEFORE_SENDING.every((key) => (switches[key] ?? inherited[key]) === false);
  return sendsUnasked ? [[cause, 'messages are sent without asking'], ...off] : off;
}

function inApprovers({ approvers }: PolicySettings): Weakness[] {
  if (approvers.length === 0) return about('approvers', 'Nobody is an approver, so whatever asks is refused.');
  return about(
    'approvers',
    approvers.includes('caller') && 'An agent can pass a request by saying that its user agreed.',
    !approvers.includes('console') &&
      'This window is not an approver: you can deny here, but a yes comes from elsewhere.',
  );
}

function inScope(policy: PolicySettings): Weakness[] {
  const open = Object.entries(BLOCKED_BY_DEFAULT).filter(([entry]) =>
    isInScope(entry.replace('*', ''), policy, FULL_REACH),
  );
  const idle = misnamedApps({ policy, secrets: {} }).filter(({ key }) => key.endsWith('app_blocklist'));
  return about(
    'app_blocklist',
    open.length > 0 && `Agents can see and touch ${some(open.map(([, name]) => name))}.`,
    ...idle.map(({ entry }) => `“${entry}” in Blocked apps is not a bundle id, so it blocks nothing.`),
  );
}

function inRedaction(policy: PolicySettings): Weakness[] {
  return [
    ...about(
      'redact_patterns',
      policy.redact_patterns &&
        'The built-in patterns are dropped, so agents may read one-time codes, card numbers and the like.',
    ),
    ...about('redact_screenshots', !policy.redact_screenshots && 'Pictures are not masked, for agents or in the log.'),
  ];
}

function inHalts({ max_consecutive_failures: failures, loop_detection_window: loop }: PolicySettings): Weakness[] {
  return [
    ...about(
      'max_consecutive_failures',
      failures === 0 && 'An agent that keeps failing is never halted.',
      failures > DEFAULT_POLICY.max_consecutive_failures &&
        `An agent is halted only after ${failures} failures in a row.`,
    ),
    ...about(
      'loop_detection_window',
      loop === 0 && 'An agent that goes in circles is never halted.',
      loop > DEFAULT_POLICY.loop_detection_window &&
        `An agent that goes in circles is halted only after ${loop} actions.`,
    ),
  ];
}

function some(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return new Intl.ListFormat('en-GB').format(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}
