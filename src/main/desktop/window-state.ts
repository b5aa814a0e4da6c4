import type { WebContents } from 'electron';
import type { AppState } from '../../preload/contract/bridge.ts';
import { coalesce } from '../../preload/contract/coalesce.ts';
import type { Owner } from '../owner/owner.ts';
import { notify } from './ipc.ts';
import { settingsView } from './settings-view.ts';

export interface WindowState {
  current(): AppState;
  showPhone(phone: string): void;
}

/** Keeps the window told: a snapshot when it asks, and a notice whenever the state changes. */
export function publishState(owner: Owner, contents: WebContents, haltShortcut: string | undefined): WindowState {
  let chosenPhone: string | undefined;

  function current(): AppState {
    const phones = owner.controls.phones();
    return {
      phones,
      shownPhone: (phones.find(({ name }) => name === chosenPhone) ?? phones[0])?.name,
      approvals: owner.approver.cards(),
      cautions: owner.controls.cautions(),
      settings: settingsView(owner.settings),
      haltShortcut,
    };
  }

  // One action changes several things at once; one notice carries them all.
  const publish = coalesce(0, () => notify(contents, 'onState', current()));

  owner.events.on('change', publish);
  owner.log.on('entry', (entry) => notify(contents, 'onEntry', entry));
  owner.log.pictures.on('added', (seq) => notify(contents, 'onPictures', { seq }));
  owner.events.on('flows', () => notify(contents, 'onFlows', owner.flows.view()));
  contents.once('destroyed', owner.flows.watch());
  owner.events.on('touch', (touch) => notify(contents, 'onTouch', touch));
  owner.events.on('moved', (phone) => notify(contents, 'onScreenMoved', { phone }));
  owner.events.on('read', (phone) => notify(contents, 'onTreeRead', { phone }));

  return {
    current,
    showPhone(phone: string): void {
      chosenPhone = phone;
      publish();
    },
  };
}
