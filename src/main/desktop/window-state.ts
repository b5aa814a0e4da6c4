import type { WebContents } from 'electron';
import type { DeskState } from '../../preload/contract/bridge.ts';
import type { OwnerDesk } from '../host/owner-desk.ts';
import { notify } from './ipc.ts';
import { settingsView } from './settings-view.ts';

export interface WindowState {
  current(): DeskState;
  showPhone(phone: string): void;
}

/** Keeps the window told: a snapshot when it asks, and a notice whenever the desk changes. */
export function publishState(desk: OwnerDesk, contents: WebContents, haltShortcut: string | undefined): WindowState {
  let chosenPhone: string | undefined;
  let scheduled = false;

  function current(): DeskState {
    const phones = desk.phones();
    return {
      phones,
      shownPhone: (phones.find(({ name }) => name === chosenPhone) ?? phones[0])?.name,
      approvals: desk.approvals(),
      settings: settingsView(desk.settings()),
      haltShortcut,
    };
  }

  // One action changes several things at once; one notice carries them all.
  function publish(): void {
    if (scheduled) return;
    scheduled = true;
    setImmediate(() => {
      scheduled = false;
      notify(contents, 'onState', current());
    });
  }

  desk.events.on('change', publish);
  desk.events.on('entry', (entry) => notify(contents, 'onEntry', entry));
  desk.events.on('pictures', (seq) => notify(contents, 'onPictures', { seq }));
  desk.events.on('flows', () => notify(contents, 'onFlows', desk.flows.view()));
  desk.events.on('touch', (touch) => notify(contents, 'onTouch', touch));
  desk.events.on('moved', (phone) => notify(contents, 'onScreenMoved', { phone }));
  desk.events.on('read', (phone) => notify(contents, 'onTreeRead', { phone }));

  return {
    current,
    showPhone(phone: string): void {
      chosenPhone = phone;
      publish();
    },
  };
}
