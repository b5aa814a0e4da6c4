import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Instance } from '../src/main/config/instances.ts';
import { type Appium, startAppium } from './appium.ts';
import type { RigOptions } from './rig.ts';
import { startStandInGrid } from './stand-ins/grid.ts';
import { BUNDLE, rigIn } from './test-rig.ts';

export const KEY = 'k3y-0f-the-l4b';
export const LOGIN = `tester:${KEY}`;

/** Runs Appium around the tests of the file that calls this. */
export function useLab() {
  let appium: Appium;
  beforeAll(async () => {
    appium = await startAppium();
  });
  afterAll(() => appium.close());

  /** A rig behind a grid whose one slot is the rig's phone, or is empty until `offer` is called. */
  async function inLab(
    instance: Instance = {},
    {
      isBusy = false,
      isSelenium,
      login,
      ...options
    }: RigOptions & { isBusy?: boolean; isSelenium?: boolean; login?: string } = {},
  ) {
    const phones: { wdaUrl: string }[] = [];
    const grid = await startStandInGrid(appium.url, { phones, login, isSelenium });
    onTestFinished(grid.close);
    const rig = await rigIn(BUNDLE.settings, [], {
      phone: { scale: 2 },
      ...options,
      lab: () => ({ appium: grid.url, ...instance }),
    });
    const offer = () => phones.push(rig.phone);
    if (!isBusy) offer();
    return { ...rig, grid, offer, condition: () => rig.owner.phones()[0]?.condition };
  }

  return { appium: () => appium, inLab };
}
