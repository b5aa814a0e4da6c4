import { centreOf, contains } from '../../preload/contract/geometry.ts';
import { isControl } from '../screen/node.ts';
import { parsePageSource } from '../screen/page-source.ts';
import { dialTcp } from '../webdriver/wire.ts';
import { type LiveCheck, skipped } from './check.ts';
import { NO_INSTRUMENTS } from './instruments.ts';

const DIAL_MS = 3000;

export const windowCorner: LiveCheck = {
  id: 'window',
  assumption: 'Frames in a window are the screen’s',
  async run({ instruments, signal }) {
    if (!instruments) return skipped(NO_INSTRUMENTS);
    const { root, nodes } = parsePageSource(await instruments.reader.source(true, signal));
    const { x, y } = root.rect;
    if (x === 0 && y === 0)
      return skipped('Settings starts at the corner. On an iPad, move its window and check again.');
    const controls = nodes.filter((node) => node.visible && isControl(node));
    const outside = controls.filter(({ rect }) => !contains(root.rect, centreOf(rect))).length;
    const detail = `The window is at ${x},${y}, and ${outside} of ${controls.length} controls lie outside it.`;
    return { result: outside === 0 && controls.length > 0 ? 'held' : 'failed', detail };
  },
};

export const streamIsPrivate: LiveCheck = {
  id: 'wifi',
  assumption: 'The stream is closed to Wi-Fi',
  async run({ instruments, signal }) {
    if (!instruments) return skipped(NO_INSTRUMENTS);
    const address = await instruments.streamOnWifi();
    if (!address) return skipped('The phone gives no Wi-Fi address.');
    try {
      // Nothing is sent, so no picture crosses the network.
      (await dialTcp(address.host, address.port, AbortSignal.any([signal, AbortSignal.timeout(DIAL_MS)]))).destroy();
    } catch (error) {
      return error instanceof Error && 'code' in error && error.code === 'ECONNREFUSED'
        ? { result: 'held', detail: 'The phone refuses the connection.' }
        : skipped('The phone cannot be reached over Wi-Fi from here.');
    }
    const remedy = 'Let Tapwarden launch WebDriverAgent, or start 16.15.3 or later with USE_IP set to loopback.';
    return { result: 'failed', detail: `Anyone on its network can watch the screen. ${remedy}` };
  },
};
