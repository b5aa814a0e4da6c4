import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { openAppOnActivate } from './reopen.ts';

test('a bridge passes a double click on to a new instance, without its client’s settings', () => {
  const [app, run] = [new EventEmitter(), vi.fn()];
  const env = { HOME: '/Users/owner', IOS_MCP_POLICY__ENABLED: 'false' };
  openAppOnActivate(app, { execPath: '/Applications/Tapwarden.app/Contents/MacOS/Tapwarden', env }, run);
  expect(run).not.toHaveBeenCalled();
  app.emit('activate');
  expect(run.mock.calls).toEqual([
    [
      '/usr/bin/open',
      ['-n', '/Applications/Tapwarden.app', '--args', '--reopen'],
      { HOME: '/Users/owner', PATH: expect.any(String) },
    ],
  ]);
});
