// What is timed. Each row checks its own answer, since a quick refusal would look like speed.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUNDLE } from '../../testing/rig.ts';
import type { Size } from './state.ts';

/** Calls a tool by one way in, and throws unless it worked. */
export type Call = (tool: string, args?: object) => Promise<string>;

export interface Place {
  home: string;
  size: Size;
  /** Also the name of its phone. */
  way: string;
}

export interface ToolFeature {
  /** Not timed. */
  before?: [tool: string, args: object][];
  hasLongScreen?: boolean;
  calls(place: Place): [tool: string, args?: object][];
  /** In the last answer. */
  expected: RegExp;
}

const tap = (label: string): [string, object] => ['tap_element', { selector: { label } }];
const launch = (app: string): [string, object] => ['launch_app', { app, fresh: true }];
const draft = (text: string): [string, object] => ['type', { selector: { identifier: 'composer' }, text, clear: true }];
const APPLIED = /outcome=applied/;

/** Through HTTP, the bridge, `tapwarden call` and a lab. The task comes last, since it limits its client afterwards. */
export const TOOLS: Record<string, ToolFeature> = {
  Status: { calls: () => [['status']], expected: /"drivable":true/ },
  'Open an app': { calls: () => [launch('Messages')], expected: APPLIED },
  'Send under a rule': {
    before: [tap('Dana'), draft('Hello')],
    calls: () => [tap('Send')],
    expected: APPLIED,
  },
  Type: { calls: ({ size }) => [draft('tea '.repeat(size.characters / 4).trim())], expected: APPLIED },
  Read: { before: [launch('Settings')], hasLongScreen: true, calls: () => [['elements']], expected: /General/ },
  Tap: { hasLongScreen: true, calls: () => [tap('General')], expected: APPLIED },
  Screenshot: { hasLongScreen: true, calls: () => [['screenshot']], expected: /./ },
  Batch: {
    calls: ({ size }) => {
      const pair = [{ press: { name: 'back' } }, { tap_element: { selector: { label: 'General' } } }];
      return [['run_steps', { steps: Array.from({ length: size.steps }, (_, at) => pair[at % 2]) }]];
    },
    expected: APPLIED,
  },
  'List flows': { calls: () => [['flow_list']], expected: /flow-0/ },
  'Run a flow': { calls: () => [['flow_run', { id: 'flow-0' }]], expected: APPLIED },
  'Save a flow': { calls: () => [['flow_save']], expected: /seq=\d+/ },
  'Export a trace': { calls: () => [['export_trace', { limit: 500 }]], expected: /"steps"/ },
  'Task and receipt': {
    calls: () => [
      ['task', { goal: 'Look', read: [BUNDLE.settings] }],
      ['task', { end: true }],
    ],
    expected: /Receipt/,
  },
};

/** Each is given as its arguments and what it must print. */
export const COMMANDS: Record<string, (place: Place) => [string[], RegExp]> = {
  Help: () => [['--help'], /Usage/],
  Connect: () => [['connect', 'cursor'], /mcpServers/],
  'List tools': () => [['tools'], /phone_tap/],
  Doctor: () => [['doctor'], /audit\.db/],
  Report: () => [['report', '--since', '7d'], /Sent: \d+/],
  'Check rules': () => [['rules', 'check', 'flow-0'], /General/],
  'Check flows': ({ home }) => [['flow', 'check', join(home, 'flows')], /flow-0|Flow 0/],
  'Run a test': () => [['flow', 'run', 'flow-0'], /passed/],
  'Export 200 steps': ({ home }) => [['trace', 'export', '--to', '200', '-o', join(home, 'trace.html')], /Wrote/],
  'Add a key': () => [['key', 'add', 'another'], /twk_/],
};

async function showTab(page: Page, name: string, text: string | RegExp): Promise<void> {
  await page.getByRole('tab', { name }).click();
  await page.getByText(text).first().waitFor();
}

export const WINDOW: Record<string, (page: Page) => Promise<unknown>> = {
  Activity: async (page) => {
    await page.getByRole('tab', { name: 'Activity' }).click();
    await page.locator('.entry-summary').first().waitFor();
  },
  'Activity, by text': async (page) => {
    await page.getByRole('searchbox', { name: 'Search activity' }).fill('never written');
    await page.getByText('No step matches').waitFor();
  },
  'Activity, by outcome': (page) =>
    isFilled(page.evaluate(async () => (await window.tapwarden.findEntries({ status: 'denied' }))?.length ?? 0)),
  Report: (page) => isFilled(page.evaluate(async () => (await window.tapwarden.getReport()).sent.length)),
  'Task and receipt': (page) => showTab(page, 'Tasks', /Tell Sam/),
  'List flows': (page) => showTab(page, 'Flows', 'Flow 0'),
  Connect: (page) => showTab(page, 'Connect', 'Phones'),
  Settings: (page) => showTab(page, 'Settings', /Changes apply/),
  'Check rules': async (page) => {
    await page.getByText('Rules', { exact: true }).first().click();
    await page.getByText('Notes to Dana').first().waitFor();
  },
  'Change a rule': (page) => page.evaluate(() => window.tapwarden.revokeRule({ name: 'Rule 1' })),
  'Add a key': (page) => page.evaluate(() => window.tapwarden.addKey({ name: 'from the window' })),
  'Count all steps for a trace': (page) =>
    isFilled(page.evaluate(async () => (await window.tapwarden.previewTrace({ fromSeq: 0 })).steps)),
};

async function isFilled(count: Promise<number>): Promise<void> {
  assert.ok((await count) > 0, 'The answer is empty.');
}
