import type { Point, Size } from './geometry.ts';

/** `idle` and `queued` are a lab's: no phone is taken from it, or one has been asked for. */
export type PhoneCondition =
  'ready' | 'connecting' | 'building' | 'unplugged' | 'locked' | 'slow' | 'stopped' | 'unreachable' | 'idle' | 'queued';

export interface Halt {
  reason: string;
  /** A client's name, `person` or `tapwarden`. A client's reason is its own claim, not a fact. */
  by: string;
  at: number;
  /** An input had left for the phone when the halt came, and may still land. */
  inputInFlight: boolean;
  /** Why it could not be stored, if it could not. It holds now, but a restart would end it. */
  notStored?: string;
}

export interface Takeover {
  since: number;
  /** Present when an agent asked for help; the reason is the agent's own text. */
  request?: { agent: string; reason: string };
  /** As a halt's. */
  notStored?: string;
}

export interface PhoneView {
  /** Stays with the phone when its name changes, and never passes to another. */
  id: string;
  name: string;
  title: string;
  simulated: boolean;
  condition: PhoneCondition;
  /** Present in any condition but `ready`. `output` is Xcode's own words. */
  trouble?: { what: string; nextStep: string; output?: string };
  /** The device that Tapwarden launches WebDriverAgent on. */
  udid?: string;
  /** Present for a phone that is borrowed from a lab. `phone` is what the lab says of the one that is held. */
  lease?: { phone?: string };
  /** The instance that it is one phone of, if that has several. */
  instance?: string;
  /** It is in the settings, not just on the command line. */
  saved?: boolean;
  size?: Size;
  app?: string;
  /** The English name of that app's language, while the gate asks about every control because it has no words for it. */
  unknownLanguage?: string;
  /** Name of the client whose turn it is. */
  driver?: string;
  halt?: Halt;
  takeover?: Takeover;
}

export interface MirrorFrame {
  phone: string;
  /** JPEG from the stream, possibly with a rotation tag, or a still PNG when there is no stream. */
  image: Uint8Array;
  source: 'stream' | 'still';
  /** When it left the socket, in milliseconds since the epoch. */
  receivedAt: number;
}

/** A touch that went to the phone, for the mirror to show. */
export interface Touch {
  phone: string;
  from: Point;
  to?: Point;
}
