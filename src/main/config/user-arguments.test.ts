import { expect, test } from 'vitest';
import { userArguments } from './user-arguments.ts';

const WORDS = ['serve', '--port', '0'];

test.each([
  ['Node, or Electron as Node', { argv: ['node', 'bin/tapwarden.js', ...WORDS] }],
  [
    'Electron with a folder',
    { argv: ['electron', '--inspect=0', '--no-sandbox', '/app', ...WORDS], type: 'browser', defaultApp: true },
  ],
  [
    'the packaged app',
    { argv: ['tapwarden', '--ozone-platform=headless', '--disable-gpu', ...WORDS], type: 'browser' },
  ],
])('the user’s words are found under %s', (_, launch) => {
  expect(userArguments(launch)).toEqual(WORDS);
});
