import { expect, test } from 'vitest';
import { fixturesOf } from '../../../testing/released/fixtures.ts';
import { effectsOf } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { withDecisions } from './stored-entry.ts';

const stepsOf = (release: '703865b' | '67e04dd') =>
  fixturesOf(release).released<{ steps: AuditEntry[] }>('trace.json').steps;
const told = (entries: AuditEntry[]) =>
  entries
    .map(withDecisions)
    .flatMap(effectsOf)
    .map(({ seq, effects, text, amount, verdict, rules, approver, result }) =>
      [seq, effects, text ?? amount, verdict, rules ?? approver, result].filter(Boolean).join(' '),
    );

test('703865b kept only who said yes or no', () => {
  expect(told(stepsOf('703865b'))).toEqual(['30 other approved console done', '35 other denied console not_sent']);
});

test('each effect that 67e04dd kept is told once, though a yes may have an entry of its own', () => {
  expect(told(stepsOf('67e04dd'))).toEqual([
    '10 send One allowed Notes to Dana done',
    '10 send Two allowed Notes to Dana done',
    '10 send Three allowed Notes to Dana done',
    '15 pay $25.00 allowed Small buys done',
    '18 send First approved console done',
    '18 send Second approved remote done',
    '25 pay $6.00 approved console done',
    '29 send Are you there? asked not_sent',
    '31 delete approved console done',
    '37 pay $6.00 denied console not_sent',
    '41 send Only practice approved console done',
    '48 send On my way allowed tell-sam in Messages done',
  ]);
});

const second = { effects: ['send'], text: 'b' };
const first = { effects: ['send'], text: 'a', time: 1, rules: ['Chat'] };
const FIRST = '1 send a allowed Chat done';

test.each<[string, Partial<AuditEntry>, string[]]>([
  [
    'a yes that went stale',
    { verdict: 'approved', approver: 'console' },
    [FIRST, '1 send b approved console not_sent'],
  ],
  ['a request that a halt withdrew', { verdict: 'blocked' }, [FIRST, '1 send b asked not_sent']],
  ['a yes that met a halt, which has its own entry', { verdict: 'blocked', approver: 'console' }, [FIRST]],
  ['a lost reply', { verdict: 'allowed', stakes: first, outcome: 'unknown' }, ['1 send a allowed Chat unknown']],
  [
    'a price behind a permission',
    { verdict: 'asked', stakes: { effects: ['access'], amount: '$6' }, effectsSent: undefined },
    ['1 access asked not_sent'],
  ],
])('%s is read truly', (_, stored, expected) => {
  const entry = {
    seq: 1,
    kind: 'input',
    inputs: 1,
    outcome: 'refused',
    stakes: second,
    effectsSent: [first],
    ...stored,
  };
  expect(told([entry as AuditEntry])).toEqual(expected);
});
