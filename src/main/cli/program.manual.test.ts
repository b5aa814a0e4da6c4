import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandsIn, inlineCodeIn, parsePage, ROOT, readManual } from '../../../testing/manual/markdown.ts';
import { brokenLinksIn, faultInCommand, flagsUnder, missingFromNpmRun } from '../../../testing/manual/mentions.ts';
import { RUN_ELSEWHERE } from '../../../testing/manual/run-elsewhere.ts';
import { isRunnable, runPage } from '../../../testing/manual/run-page.ts';
import { createProgram } from './program.ts';

const manual = readManual();
const program = await createProgram();
const shownCommands = manual
  .flatMap(({ blocks }) => blocks)
  .flatMap(({ language, text }) => (language === 'sh' ? commandsIn(text) : []));

describe('every block runs as shown', () => {
  const pages = manual.filter(({ blocks }) => blocks.some(isRunnable));
  test.concurrent.for(pages)('$file', { timeout: 180_000 }, (page) => runPage(page));

  test.each([
    ['python', 'print(1)', /new\.md:1: No rule runs a "python" block.*pages\/new\.ts/],
    ['', 'tapwarden status', /No rule runs a "" block/],
    ['sh', 'make phone', /No rule runs `make phone`/],
    ['sh', 'tapwarden halt <reason>', /Nothing stands in for <reason>/],
    ['sh', 'tapwarden --help http://phone.invalid', /Nothing stands in for http:\/\/phone\.invalid/],
    ['sh', 'tapwarden stauts', /exited with 1.*unknown command/s],
    ['sh', 'tapwarden --version # exits 1', /exited with 0/],
    ['text output', 'Never printed', /The block before it printed/],
    ['json phone_tap', '{}', /invalid_argument/],
    ['json phone-tap', '{}', /No rule knows the label/],
    ['toml', '[policy]\nconfirm_al = true', /is not a setting/],
  ])('a new %j block with %j fails', async (language, text, message) => {
    await expect(runPage(parsePage('docs/new.md', `~~~${language}\n${text}\n~~~`))).rejects.toThrow(message);
  });

  test('only commands that the manual shows are listed as run elsewhere', () => {
    const isShown = (start: string) => shownCommands.some((command) => command.startsWith(start));
    expect(Object.keys(RUN_ELSEWHERE).filter((start) => !isShown(start))).toEqual([]);
  });
});

describe('whatever is named exists', () => {
  const inlineCode = manual.flatMap(({ file, prose }) => inlineCodeIn(prose).map((code) => ({ file, code })));

  function expectRealCommands(mentions: { file: string; code: string }[]): void {
    expect(mentions).not.toEqual([]);
    const faults = mentions.flatMap(({ file, code }) => {
      const fault = faultInCommand(program, code.replace(/^tapwarden/, ''));
      return fault ? `${file}: \`${code}\`: ${fault}` : [];
    });
    expect(faults).toEqual([]);
  }

  test('commands in the manual’s prose, with or without `tapwarden`', () => {
    const names = ['tapwarden', ...program.commands.map((command) => command.name())];
    expectRealCommands(inlineCode.filter(({ code }) => new RegExp(`^(${names.join('|')}) [\\w[-]`).test(code)));
  });

  test('commands in the product’s messages', () => {
    const files = ['src', 'scripts']
      .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
      .filter((file) => /(?<!\.test)\.(tsx?|js)$/.test(file));
    const mentions = [...files, '.env.example'].flatMap((file) =>
      [...readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:`|<code>)(tapwarden [^`\\<$\n]+)/g)].map(([, code]) => ({
        file,
        code: code!,
      })),
    );
    expectRealCommands(mentions);
  });

  test('flags that stand alone', () => {
    const known = flagsUnder(program);
    // That page is about Node and the benchmarks' own flags.
    const flags = inlineCode.filter(({ file, code }) => /^--\w/.test(code) && file !== 'docs/benchmarks.md');
    expect(flags).not.toEqual([]);
    expect(flags.filter(({ code }) => !known.includes(code.split(/[ =]/)[0]!))).toEqual([]);
  });

  test('npm scripts, their files and benchmarks', () => {
    const lines = [...shownCommands, ...inlineCode.map(({ code }) => code)].filter((line) => /^npm run /.test(line));
    expect(lines).not.toEqual([]);
    expect(lines.flatMap(missingFromNpmRun)).toEqual([]);
  });

  test('the files and headings that links lead to', () => {
    expect(manual.flatMap((page) => brokenLinksIn(page, manual).map((link) => `${page.file}: ${link}`))).toEqual([]);
  });

  test('a wrong name is found', () => {
    const page = parsePage('docs/new.md', '[a](rules.md#fields) [b](rules.md#feilds) [c](rulse.md)');
    expect(brokenLinksIn(page, manual)).toEqual(['rules.md#feilds', 'rulse.md']);
    expect(faultInCommand(program, 'secret add')).toBe('secret has no command add');
    expect(faultInCommand(program, 'serve --port 0 --json')).toBe('serve has no flag --json');
    expect(missingFromNpmRun('npm run bild && npm run bench -- sped')).toEqual(['bild', 'sped']);
  });
});
