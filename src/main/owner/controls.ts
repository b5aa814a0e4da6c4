import type { Caution } from '../../preload/contract/approval.ts';
import type { Gesture } from '../../preload/contract/payloads.ts';
import type { MirrorFrame, PhoneView } from '../../preload/contract/phone.ts';
import { THE_PERSON } from '../audit/open-entry.ts';
import type { FlowEditor } from '../flows/editor/flow-editor.ts';
import type { Fleet } from '../phones/fleet.ts';
import type { MirrorListeners } from '../session/owner/mirror.ts';
import type { OwnerEvents } from './events.ts';

/** Watching, stopping and touching the phones. */
export class Controls {
  constructor(
    private readonly fleet: Fleet,
    private readonly flows: Pick<FlowEditor, 'recording'>,
    private readonly events: OwnerEvents,
  ) {}

  /** A phone's `app` is given only while its screen is known to be as it was read. */
  phones(): PhoneView[] {
    return this.fleet.views().map((view) => {
      const isCurrent = this.fleet.named(view.name).owner.view.isLastReadCurrent() && view.condition === 'ready';
      return isCurrent ? view : { ...view, app: undefined };
    });
  }

  cautions(): Caution[] {
    return this.fleet.all().flatMap(({ owner }) => owner.cautions.list());
  }

  endCaution(phone: string, principal: string, app: string | undefined): void {
    this.fleet.named(phone).owner.cautions.end(principal, app);
  }

  /** Stops every phone. */
  halt(reason: string): void {
    for (const session of this.fleet.all()) session.halt(reason, THE_PERSON);
  }

  resume(phone: string): void {
    this.fleet.named(phone).owner.controls.resume('console');
  }

  takeOver(phone: string): void {
    this.fleet.named(phone).owner.controls.takeOver();
  }

  handBack(phone: string): void {
    this.fleet.named(phone).owner.controls.handBack();
  }

  async perform(phone: string, gesture: Gesture): Promise<void> {
    const session = this.fleet.named(phone);
    const { recording } = this.flows;
    await (recording?.session === session ? recording : session.owner.input).perform(gesture);
  }

  /** Streams frames, or stills while there is no stream, until the signal aborts. */
  mirror(phone: string, onFrame: (frame: MirrorFrame) => void, signal: AbortSignal): void {
    const listeners: MirrorListeners = {
      onFrame: (frame) => onFrame({ ...frame, phone }),
      onMoved: () => {
        shown.owner.view.noteMoved();
        this.events.emit('moved', phone);
        this.events.emit('change');
      },
    };
    let shown = this.fleet.named(phone);
    void shown.owner.mirror.feed(listeners, signal);
    // Another phone can take over the name.
    const follow = (): void => {
      const heir = this.fleet.all().find(({ identity }) => identity.name === phone);
      if (!heir || heir === shown) return;
      shown = heir;
      void shown.owner.mirror.feed(listeners, signal);
    };
    this.fleet.on('updated', follow);
    signal.addEventListener('abort', () => this.fleet.off('updated', follow));
  }
}
