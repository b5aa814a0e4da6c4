// A program that follows a release's manual keeps working in every later one.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command as Program } from 'commander';
import { expect, onTestFinished, test } from 'vitest';
import { createProgram } from '../../src/main/cli/program.ts';
import { loadSettings } from '../../src/main/config/load-settings.ts';
import { REFUSAL_CODES } from '../../src/preload/contract/refusal-codes.ts';
import { runCli, startServe } from '../cli.ts';
import { type RigOptions, startRig } from '../rig.ts';
import { testFolder } from '../test-rig.ts';
import { fixturesOf, isInManual, RELEASES } from './fixtures.ts';
import { resultBreaks, rowsIn } from './result-breaks.ts';
import { type CallResult, type CallStep, play, type Scene } from './scenes.ts';
import { keepsChoices, type Schema, schemaBreaks } from './schema-breaks.ts';

interface Command {
  name: string;
  arguments: { required: boolean; variadic: boolean; choices?: string[] }[];
  flags: { long?: string; short?: string; takesValue: boolean; mandatory: boolean; choices?: string[] }[];
}

/** A command and all below it, in the form of a release's `commands.json`. */
function commandsOf({ registeredArguments, options, commands }: Program, name: string): Command[] {
  const own = {
    name,
    arguments: registeredArguments.map(({ required, variadic, argChoices }) => ({
      required,
      variadic,
      choices: argChoices,
    })),
    flags: options.map(({ long, short, required, mandatory, argChoices }) => ({
      long,
      short,
      takesValue: required,
      mandatory,
      choices: argChoices,
    })),
  };
  const below = commands.flatMap((each) =>
    [each.name(), ...each.aliases()].flatMap((word) => commandsOf(each, `${name} ${word}`)),
  );
  return [own, ...below];
}

const { released, releasedPath } = fixturesOf('703865b');
const scenes = released<Scene[]>('transcript.json');
const callsOf = ({ steps }: Scene) => steps.filter((step): step is CallStep & { result: CallResult } => 'tool' in step);

async function openRig(options: RigOptions) {
  const rig = await startRig(options);
  onTestFinished(rig.close);
  return rig;
}

test.each(RELEASES)('every tool of %s is still listed, and takes every argument that it took', async (commit) => {
  const rig = await openRig({ config: { mcp: { list_ios_names: true } } });
  const { tools } = await rig.client.listTools();
  const schemas = new Map(tools.map(({ name, inputSchema }) => [name, inputSchema as Schema]));
  const before = fixturesOf(commit).released<{ name: string; inputSchema: Schema }[]>('tools.json');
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

test('every refusal code is still one', () => {
  expect(REFUSAL_CODES).toEqual(expect.arrayContaining(released<string[]>('refusal-codes.json')));
});

test('every command is still there, and takes the arguments and flags that it took', async () => {
  const commands = commandsOf(await createProgram(), 'tapwarden');
  const shown = RELEASES.flatMap((commit) => fixturesOf(commit).released<Command[]>('commands.json')).filter(
    ({ name }) => name.split(' ').every(isInManual),
  );
  const breaks = shown.flatMap((before) => {
    const now = commands.find(({ name }) => name === before.name);
    return (now ? commandBreaks(before, now) : ['is gone']).map((problem) => `${before.name} ${problem}`);
  });
  expect(breaks).toEqual([]);
});

test.each(RELEASES)('the commands of %s keep their exit codes and the shape of their output', async (commit) => {
  const home = testFolder();
  const serve = await startServe(home, ['--practice']);
  onTestFinished(async () => void (await serve.stop()));
  const runs = fixturesOf(commit).released<{ args: string[]; code: number; stdout: string }[]>('command-output.json');
  for (const before of runs) {
    const { code, stdout, stderr } = await runCli(home, before.args);
    const said = `${before.args.join(' ')} printed:\n${stdout}${stderr}`;
    expect(code, said).toBe(before.code);
    expect(resultBreaks(before.stdout, stdout), said).toEqual([]);
  }
});

test('every variable still sets its setting', () => {
  const home = testFolder();
  copyFileSync(releasedPath('variables.txt'), join(home, '.env'));
  const { values, warnings } = loadSettings({ home, env: {} });
  expect(warnings).toEqual([]);
  expect(values).toMatchObject(released<object>('variable-settings.json'));
});

function commandBreaks(before: Command, now: Command): string[] {
  const lostFlags = before.flags.filter((old) => {
    if (!isInManual(old.long) && !isInManual(old.short)) return false;
    const flag = now.flags.find(({ long }) => long === old.long);
    const keepsShortName = !isInManual(old.short) || flag?.short === old.short;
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
