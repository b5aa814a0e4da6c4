import type { Size } from '../../../preload/contract/geometry.ts';
import type { Settings } from '../../config/settings.ts';
import { namesRemotePage, remotePageRefusal } from '../../policy/remote-page.ts';
import type { Vision } from '../../vision/vision.ts';

/** For a screen whose tree cannot tell. A picture that cannot be read is refused too, by OCR's own error. */
export async function assertNoRemotePageIn(
  image: Uint8Array,
  size: Size,
  vision: Pick<Vision, 'readText'>,
  remote: Settings['remote'],
): Promise<void> {
  const found = await vision.readText(image, size, {});
  if (namesRemotePage(found.map(({ text }) => text).join(' '), remote)) throw remotePageRefusal();
}
