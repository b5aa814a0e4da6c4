import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Settings } from '../config/settings.ts';
import type { DeviceAddress } from '../device/device.ts';
import { type RecordedNode, startPracticePhone } from '../practice/practice-phone.ts';
import { messageOf } from '../refusal.ts';
import type { UiNode } from '../screen/node.ts';
import { parsePageSource, SOURCE_LIMITS } from '../screen/page-source.ts';
import type { PhoneIdentity } from '../session/session.ts';

export const DEFAULT_PHONE = 'default';

/** The phone named on the command line, if any. */
export interface PhoneChoice {
  wda?: string;
  mjpeg?: string;
  practice?: boolean;
  recording?: string;
}

export interface Phone {
  identity: PhoneIdentity;
  address: DeviceAddress;
  close?(): Promise<void>;
}

/** The default phone comes first: the chosen one, else the saved `default`, the first saved one, or the practice phone. */
export async function openPhones(choice: PhoneChoice, saved: Settings['instances']): Promise<Phone[]> {
  const phones = Object.entries(saved)
    .map(([name, address]) => atAddress(name, address))
    .sort((a, b) => Number(b.identity.name === DEFAULT_PHONE) - Number(a.identity.name === DEFAULT_PHONE));
  const { wda, mjpeg, practice, recording } = choice;
  if (!wda && !practice && !recording && phones.length > 0) return phones;
  const chosen = wda ? atAddress(DEFAULT_PHONE, { wda, mjpeg }) : await practicePhone(recording);
  return [chosen, ...phones.filter(({ identity }) => identity.name !== DEFAULT_PHONE)];
}

function atAddress(name: string, address: DeviceAddress): Phone {
  const title = name === DEFAULT_PHONE ? `Phone at ${new URL(address.wda).host}` : name;
  return { identity: { name, title, simulated: false }, address };
}

async function practicePhone(recording: string | undefined): Promise<Phone> {
  const phone = await startPracticePhone({ recording: recording === undefined ? undefined : readRecording(recording) });
  return {
    identity: { name: DEFAULT_PHONE, title: recording ? basename(recording) : 'Practice phone', simulated: true },
    address: { wda: phone.wdaUrl, mjpeg: phone.mjpegUrl },
    close: () => phone.close(),
  };
}

function readRecording(file: string): RecordedNode {
  try {
    if (statSync(file).size > SOURCE_LIMITS.bytes) throw new Error('It is past the page source limit of 32 MiB.');
    return toRecorded(parsePageSource(new TextDecoder().decode(readFileSync(file))).root);
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

function toRecorded({
  kind,
  label,
  identifier,
  value,
  placeholder,
  traits,
  enabled,
  visible,
  rect,
  children,
}: UiNode): RecordedNode {
  const name = identifier ?? label;
  return {
    kind,
    name,
    label,
    identifier,
    value,
    placeholder,
    traits,
    enabled,
    visible,
    rect,
    children: children.map(toRecorded),
  };
}
