import { DEFAULT_POLICY } from '../src/main/config/default-policy.ts';
import { Gate } from '../src/main/policy/gate.ts';
import { situationOf } from '../src/main/rules/situation.ts';
import type { Screen } from '../src/main/screen/screen.ts';
import type { JudgedPlan } from '../src/main/session/input/judge.ts';
import { centreOf } from '../src/preload/contract/geometry.ts';
import { screenOf, type TestNode } from './trees.ts';

export const APP = 'com.example.app';
const gate = new Gate(DEFAULT_POLICY);

/** A tap on the last button of that name, as the gate judges it, with no phone behind it. */
export function judgedTap(drawing: TestNode[] | Screen, label: string): JudgedPlan {
  const screen = Array.isArray(drawing) ? screenOf(drawing, { app: APP }) : drawing;
  const target = screen.rows.findLast((row) => row.label === label && row.interactive);
  const drawn = target ?? screen.source.nodes.findLast((node) => node.label === label && node.kind === 'Button');
  if (!drawn) throw new Error(`No control is named ${label}.`);
  const inputs = [{ type: 'tap' as const, at: centreOf(drawn.rect) }];
  const concerns = gate.concerns({ inputs }, screen);
  return {
    plan: { inputs, verb: 'tap', object: label, row: target },
    scene: { view: { rows: [] } },
    stakes: { screen, target, inputs, pays: concerns.some(({ effect }) => effect === 'pay') },
    origin: { phone: { id: 'p', name: 'default', saved: true }, caller: {} },
    concerns,
  } as unknown as JudgedPlan;
}

export const situationOfTap = (nodes: TestNode[], label: string) => situationOf(judgedTap(nodes, label), gate.words);
