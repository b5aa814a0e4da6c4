import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { NO_AUTOMATIC_HALTS, type RigOptions, startRig, temporaryFolder } from './rig.ts';

export { BUNDLE, rowIn, tiedTo } from './rig.ts';

/** An empty folder that is deleted with its test. */
export function testFolder() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A rig that closes with its test and never halts by itself, with `app` in front and these labels tapped. */
export async function rigIn(app?: string, labels: string[] = [], options: RigOptions = {}) {
  const { config } = options;
  const rig = await startRig({
    ...options,
    config: { ...config, policy: { ...NO_AUTOMATIC_HALTS, ...config?.policy } },
  });
  onTestFinished(rig.close);
  if (app) rig.phone.open(app);
  for (const label of labels) await rig.must('tap_element', { selector: { label } });
  const phoneSetup = rig.phone.received.length;
  /** Every input that arrived after the set-up, whether or not it ran. */
  const arrived = () => rig.phone.received.slice(phoneSetup).filter(({ input }) => input);
  return {
    ...rig,
    arrived,
    paths: () => arrived().map(({ path }) => path.replace(/^\/element\/[^/]+/, '/element')),
    typed: () =>
      arrived().flatMap(({ path, body }) =>
        /\/(keys|value)$/.test(path) && Array.isArray(body.value) ? (body.value as string[]) : [],
      ),
  };
}

/** `rigIn` with the stream, as people run it. Each action then draws two pictures, so it is for the tests of acting. */
export function streamedRigIn(app?: string, labels: string[] = [], options: RigOptions = {}) {
  const { config, phone } = options;
  const quick = { settle_ms: 30, ...config?.timing };
  return rigIn(app, labels, {
    stream: true,
    ...options,
    phone: { scale: 2, ...phone },
    config: { ...config, timing: quick },
  });
}

export const NO_GATE: RigOptions = { config: { policy: { enabled: false } } };
export const byId = (identifier: string) => ({ selector: { identifier } });
export const byLabel = (label: string) => ({ selector: { label } });
