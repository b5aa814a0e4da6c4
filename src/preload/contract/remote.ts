import type { ApprovalView } from './approval.ts';
import type { Size } from './geometry.ts';
import type { Receipt } from './task.ts';

/** Always in view on the page. A phone's screen that holds these words is hidden from agents. */
export const PAGE_TITLE = 'Tapwarden approval page';
export const LONGEST_DEVICE_NAME = 40;

export interface PairedDevice {
  name: string;
  pairedAt: number;
  lastUsedAt?: number;
}

export interface PairingView {
  expiresAt: number;
  /** The link, until a browser has used it, and its QR code unless only this computer can open it. */
  code?: { link: string; modules?: boolean[][] };
  /** The name that the browser gave, once it has a passkey and shows its number. */
  device?: string;
}

export interface RemoteView {
  origin?: string;
  port: number;
  /** Where notices go. The rest of that URL is a secret. */
  noticeHost?: string;
  devices: PairedDevice[];
  pairing?: PairingView;
  /** What does not work, and what to do about it. */
  troubles: string[];
}

export interface AddressTest {
  /** `local` works for this computer alone. */
  result: 'reached' | 'local' | 'failed';
  sentence: string;
}

/** Its address for this computer, or why it has none. */
export interface TailscaleView {
  origin?: string;
  trouble?: string;
}

/** Something that an agent waits for, and that cannot be done on the page. */
export interface DeskWait {
  id: string;
  sentence: string;
}

/** A card, whose masked picture is fetched by itself. */
export type PageCard = Omit<ApprovalView, 'picture'> & { pictureSize?: Size };

export interface EndedRequest {
  id: string;
  action: string;
  /** `Denied elsewhere` */
  outcome: string;
  time: number;
}

/** All that a paired browser is shown. */
export interface PageState {
  device: string;
  /** The host's clock, which the device's may not match. */
  now: number;
  /** Whether `policy.approvers` lists `remote`. */
  isApprover: boolean;
  phones: { name: string; title: string; haltReason?: string }[];
  cards: PageCard[];
  atDesk: DeskWait[];
  ended: EndedRequest[];
  tasks: Receipt[];
  effects: { key: string; time: number; sentence: string }[];
}

/** What a browser is shown until its number has been typed at the desk. */
export interface AwaitingMatch {
  number: string;
}

/** To any other device, such a name means that device itself. */
export function isLocalOnly(origin: string): boolean {
  return /(^|\.)localhost$/.test(new URL(origin).hostname);
}
