import { z } from 'zod';
import { newRule, ruleText } from '../../../preload/contract/payloads.ts';
import type { RuleBook } from '../../rules/rule-book.ts';
import { request } from '../ipc.ts';

export function ruleRequests(rules: RuleBook) {
  return {
    getRules: () => rules.view(),
    previewRule: request(newRule, (rule) => rules.preview(rule)),
    saveRule: request(newRule, (rule) => rules.save(rule)),
    revokeRule: request(z.strictObject({ name: ruleText }), ({ name }) => rules.revoke(name)),
  };
}
