import { z } from 'zod';
import { newRule, ruleText } from '../../../preload/contract/payloads.ts';
import type { RuleBook } from '../../rules/rule-book.ts';
import { request } from '../ipc.ts';

const named = z.strictObject({ name: ruleText });

export function ruleRequests(rules: RuleBook) {
  return {
    getRules: () => rules.view(),
    previewRule: request(newRule, (rule) => rules.preview(rule)),
    saveRule: request(newRule, (rule) => rules.save(rule)),
    revokeRule: request(named, ({ name }) => rules.revoke(name)),
    restoreRule: request(named, ({ name }) => rules.restore(name)),
  };
}
