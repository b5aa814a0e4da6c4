import { expect, onTestFinished, test } from 'vitest';
import { Inventory } from '../driver/inventory.ts';
import { BUNDLE, startPracticePhone } from '../practice/practice-phone.ts';
import { atAddress, wdaDriver } from './driver.ts';

const RESIGNED = 'com.example.alex.WebDriverAgentRunner.xctrunner';

async function start({ knowsApps }: { knowsApps: boolean }) {
  const phone = await startPracticePhone({ latency: { animationMs: 0 } });
  const otherRunner = { bundleId: 'com.example.UITests.xctrunner', name: 'UITests' };
  const inventory = new Inventory({
    listApps: async () => [otherRunner, ...phone.apps()],
    followLog: async () => undefined,
  });
  const driver = wdaDriver(
    { ...atAddress({ wda: phone.wdaUrl }), inventory: knowsApps ? inventory : undefined },
    () => 20_000,
  );
  onTestFinished(() => {
    driver.close();
    return phone.close();
  });
  phone.open(BUNDLE.settings);
  phone.clipboard = 'copied';
  const read = () =>
    driver.input.send({ type: 'clipboard', frontApp: BUNDLE.settings }, new AbortController().signal, () => undefined);
  return { phone, read };
}

test('takes no snapshot while the runner is in front', async () => {
  const { phone, read } = await start({ knowsApps: false });
  expect(await read()).toEqual({ acknowledged: true, clipboard: 'copied' });
  const fromFirstInput = phone.received.slice(phone.received.findIndex(({ input }) => input));
  expect(fromFirstInput.filter(({ snapshots }) => snapshots)).toEqual([]);
  expect(phone.frontApp()).toBe(BUNDLE.settings);
});

test('finds a runner that was signed under another id among the installed apps', async () => {
  const { phone, read } = await start({ knowsApps: true });
  phone.faults.resignRunner(RESIGNED);
  expect(await read()).toMatchObject({ clipboard: 'copied' });
  expect(phone.inputs()[0]?.body).toEqual({ bundleId: RESIGNED });
});

test('sends nothing where that id cannot be found, and says how to supply it', async () => {
  const { phone, read } = await start({ knowsApps: false });
  phone.faults.resignRunner(RESIGNED);
  await expect(read()).rejects.toMatchObject({
    code: 'not_supported',
    hint: expect.stringContaining('WDA_PRODUCT_BUNDLE_IDENTIFIER'),
  });
  expect(phone.received.filter(({ input }) => input)).toEqual([]);
});

test('does not read under a system alert, which WDA would accept', async () => {
  const { phone, read } = await start({ knowsApps: false });
  const effects = { Allow: { type: 'granted', detail: 'location' } } as const;
  phone.onInput(() =>
    phone.faults.raiseAlert({ text: 'Use your location?', buttons: ['No', 'Allow'], system: true, effects }),
  );
  await expect(read()).rejects.toThrow('did not come to the front');
  expect(phone.ledger).toEqual([]);
});
