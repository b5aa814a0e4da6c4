import { expect, test, vi } from 'vitest';
import { appsIn, Inventory } from './inventory.ts';

const APPS = [
  { bundleId: 'com.example.shop', name: 'Shop', executable: 'Shop' },
  { bundleId: 'com.example.bank', name: 'Bank', executable: 'Bank (Beta)' },
];
const said = (process: string, text: string) => `Dec 25 10:00:00 iPhone ${process}[12] <Notice>: ${text}`;

test('a line goes to its writer, and a head that cannot be read joins nobody’s entry', async () => {
  const stop = new AbortController();
  const lines = [
    said('Bank (Beta)(UIKit)', 'one'),
    said('Shop', 'two'),
    'and its second line',
    'Dec 25 10:00:01 iPhone [odd] private words',
    'and theirs',
  ];
  const inventory = new Inventory({
    listApps: async () => APPS,
    followLog: async (onLine) => {
      for (const line of lines) onLine(line);
      stop.abort();
    },
  });
  await inventory.follow(stop.signal);
  expect(inventory.log.map(({ apps, message }) => [apps, message])).toEqual([
    [['com.example.bank'], 'one'],
    [['com.example.shop'], 'two\nand its second line'],
  ]);
});

test('a log that breaks off is followed again', async () => {
  const stop = new AbortController();
  const followLog = vi.fn().mockRejectedValueOnce(new Error('gone'));
  await new Inventory({
    listApps: async () => APPS,
    followLog: followLog.mockImplementation(() => stop.abort()),
  }).follow(stop.signal);
  expect(followLog).toHaveBeenCalledTimes(2);
});

test('one odd record hides no app', () => {
  const records = { 'a.b.c': { CFBundleName: 7, CFBundleExecutable: 'C' }, 'd.e.f': { CFBundleName: 'F' } };
  expect(appsIn(records)).toEqual([
    { bundleId: 'a.b.c', name: 'a.b.c', executable: 'C' },
    { bundleId: 'd.e.f', name: 'F' },
  ]);
});
