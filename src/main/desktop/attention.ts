import { app, type BrowserWindow, Notification, shell } from 'electron';
import type { Host } from '../host/host.ts';
import type { Owner } from '../owner/owner.ts';
import { bringForward, resourcePath } from './window.ts';

interface Call {
  id: string;
  title: string;
  body: string;
  /** An agent is stuck until the person answers. */
  isRequest: boolean;
}

/** No text from the phone or the agent: notifications outlive the request, show on lock screens and may parse markup. */
function callsOn(owner: Owner): Call[] {
  const calls: Call[] = owner.approver
    .cards()
    .filter(({ state }) => state === 'pending')
    .map(({ id }) => ({
      id,
      title: 'An agent needs your approval',
      body: 'See the request in Tapwarden.',
      isRequest: true,
    }));
  for (const { name, takeover, halt } of owner.controls.phones()) {
    if (takeover?.request) {
      const body = 'Do what it needs on the phone, then hand back.';
      calls.push({ id: `help ${name} ${takeover.since}`, title: 'An agent needs your help', body, isRequest: true });
    }
    if (halt && halt.by !== 'person') {
      const body = 'Agents cannot act until you resume.';
      calls.push({ id: `halt ${name} ${halt.at}`, title: 'A phone was halted', body, isRequest: false });
    }
  }
  return calls;
}

/** Fetches a person who is looking elsewhere: a notification, a badge, and the window if it was closed. */
export function callForAttention({ owner, tasks }: Pick<Host, 'owner' | 'tasks'>, window: BrowserWindow): void {
  const announced = new Map<string, Notification | undefined>();

  function announce({ title, body, isRequest }: Call): Notification | undefined {
    if (window.isVisible() && window.isFocused()) return undefined;
    // Without focus, so that keys meant for another app do not land here.
    if (isRequest && !window.isVisible()) window.showInactive();
    window.flashFrame(true);
    const notification = new Notification({ title, body, icon: resourcePath('icon.png') });
    notification.on('click', () => bringForward(window));
    // An unsigned build on macOS may show none.
    notification.on('failed', () => shell.beep());
    app.dock?.bounce(isRequest ? 'critical' : 'informational');
    notification.show();
    return notification;
  }

  owner.events.on('change', () => {
    if (window.isDestroyed()) return;
    const calls = callsOn(owner);
    for (const [id, notification] of announced) {
      if (calls.some((call) => call.id === id)) continue;
      notification?.close();
      announced.delete(id);
      if (calls.length === 0) window.flashFrame(false);
    }
    for (const call of calls) if (!announced.has(call.id)) announced.set(call.id, announce(call));
    app.setBadgeCount(calls.filter(({ isRequest }) => isRequest).length);
  });
  tasks.on('ended', (id, ending) => {
    if (window.isDestroyed() || ending === 'replaced' || ending === 'interrupted') return;
    announce({ id, title: 'A receipt is ready', body: 'See what was done in Tapwarden.', isRequest: false });
  });
  window.on('focus', () => window.flashFrame(false));
}
