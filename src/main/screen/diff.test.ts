import { expect, test } from 'vitest';
import { node, screenOf, text } from '../../../testing/trees.ts';
import { diffScreens } from './diff.ts';

const showing = (time: string) => [node('Button', 'Earlier'), node('Button', 'Later'), text(time)];

test('a time that changed is told', () => {
  const diff = diffScreens(screenOf(showing('9:30 AM')), screenOf(showing('10:30 PM')), () => false);
  expect(diff?.listing.rows).toMatchObject([{ index: 2, label: '10:30 PM', change: 'changed' }]);
});

test('a screen that has turned is told whole', () => {
  const turned = screenOf(showing('9:30'), { size: { width: 844, height: 390 } });
  expect(diffScreens(screenOf(showing('9:30')), turned, () => false)).toBeUndefined();
});
