// A program written against a release keeps working in every later one.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from '../../src/main/config/load-settings.ts';
import { runCli, startServe } from '../cli.ts';
import { type RigOptions, startRig, temporaryFolder } from '../rig.ts';
import { fixturesOf } from './fixtures.ts';
import { resultBreaks, rowsIn } from './result-breaks.ts';
import { type CallResult, type CallStep, play, type Scene } from './scenes.ts';
import { keepsChoices, type Schema, schemaBreaks } from './schema-breaks.ts';

interface Command {
  name: string;
  arguments: { required: boolean; variadic: boolean; choices?: string[] }[];
  flags: { long: string; short?: string; takesValue: boolean; mandatory: boolean; choices?: string[] }[];
}

const { released, releasedPath } = fixturesOf('703865b');
const scenes = released<Scene[]>('transcript.json');
const callsOf = ({ steps }: Scene) => steps.filter((step): step is CallStep & { result: CallResult } => 'tool' in step);

async function openRig(options: RigOptions) {
  const rig = await startRig(options);
  onTestFinished(rig.close);
  return rig;
}

function emptyHome() {
  const home = temporaryFolder();
  onTestFinished(() => rmSync(home, { recursive: true }));
  return home;
}

test('every tool is still listed, and takes every argument that it took', async () => {
  const rig = await openRig({ config: { mcp: { list_ios_names: true } } });
  const { tools } = await rig.client.listTools();
  const schemas = new Map(tools.map(({ name, inputSchema }) => [name, inputSchema as Schema]));
  const before = released<{ name: string; inputSchema: Schema }[]>('tools.json');
  expect(before.flatMap(({ name, inputSchema }) => schemaBreaks(inputSchema, schemas.get(name), name))).toEqual([]);
});

test.each(scenes)('results keep their shape: $name', async (scene) => {
  const results = await play(await openRig(scene.rig), scene.steps);
  for (const [at, { tool, result: before }] of callsOf(scene).entries()) {
    const now = results[at]!;
    const call = `call ${at + 1}, ${tool}, answered:\n${now.text}\n`;
    expect(now, call).toMatchObject({ isError: before.isError, hasImage: before.hasImage });
    expect(resultBreaks(before.text, now.text), call).toEqual([]);
    // The practice phone's apps may change, but a recorded screen does not.
    if (scene.rig.phone?.recording)
      expect(rowsIn(now.text), call).toEqual(rowsIn(before.text).map((row) => expect.stringContaining(row)));
  }
});

test('those scenes meet every refusal code', () => {
  const refusals = scenes.flatMap(callsOf).filter(({ result }) => result.isError);
  const met = new Set(refusals.map(({ result }) => JSON.parse(result.text).error));
  expect(met).toEqual(new Set(released<string[]>('refusal-codes.json')));
});

test('every command is still there, and takes the arguments and flags that it took', () => {
  const lister = fileURLToPath(new URL('list-commands.js', import.meta.url));
  const commands: Command[] = JSON.parse(execFileSync(process.execPath, [lister], { encoding: 'utf8' }));
  const breaks = released<Command[]>('commands.json').flatMap((before) => {
    const now = commands.find(({ name }) => name === before.name);
    return (now ? commandBreaks(before, now) : ['is gone']).map((problem) => `${before.name} ${problem}`);
  });
  expect(breaks).toEqual([]);
});

test('commands keep their exit codes and the shape of their output', async () => {
  const home = emptyHome();
  const serve = await startServe(home, ['--practice']);
  onTestFinished(async () => void (await serve.stop()));
  for (const before of released<{ args: string[]; code: number; stdout: string }[]>('command-output.json')) {
    const { code, stdout, stderr } = await runCli(home, before.args);
    const said = `${before.args.join(' ')} printed:\n${stdout}${stderr}`;
    expect(code, said).toBe(before.code);
    expect(resultBreaks(before.stdout, stdout), said).toEqual([]);
  }
});

test('every variable still sets its setting', () => {
  const home = emptyHome();
  copyFileSync(releasedPath('variables.txt'), join(home, '.env'));
  const { values, warnings } = loadSettings({ home, env: {} });
  expect(warnings).toEqual([]);
  expect(values).toMatchObject(released<object>('variable-settings.json'));
});

function commandBreaks(before: Command, now: Command): string[] {
  const lostFlags = before.flags.filter((old) => {
    const flag = now.flags.find(({ long }) => long === old.long);
    const keepsShortName = !old.short || flag?.short === old.short;
    return !(flag?.takesValue === old.takesValue && keepsShortName && keepsChoices(old.choices, flag.choices));
  });
  const newlyMandatory = now.flags.filter(
    ({ long, mandatory }) => mandatory && !before.flags.some((old) => old.long === long && old.mandatory),
  );
  const takesOldArguments = before.arguments.every((old, at) => {
    const argument = now.arguments[at];
    return argument && (argument.variadic || !old.variadic) && keepsChoices(old.choices, argument.choices);
  });
  const needsMoreArguments = now.arguments.some(({ required }, at) => required && !before.arguments[at]?.required);
  return [
    ...lostFlags.map(({ long }) => `no longer takes ${long} as it did`),
    ...newlyMandatory.map(({ long }) => `now needs ${long}`),
    ...(takesOldArguments && !needsMoreArguments ? [] : ['takes other arguments']),
  ];
}
