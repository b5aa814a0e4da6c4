import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type Page, ROOT } from './markdown.ts';

/** Commander keeps `--help` apart from the other options. */
function optionsOf(command: Command) {
  return command.createHelp().visibleOptions(command);
}

export function flagsUnder(command: Command): string[] {
  const own = optionsOf(command).flatMap(({ long, short }) => [long, short].filter((flag) => flag !== undefined));
  return [...own, ...command.commands.flatMap(flagsUnder)];
}

/** What is wrong with the words after `tapwarden`, if anything. A mention may leave out arguments and values. */
export function faultInCommand(program: Command, text: string): string | undefined {
  const words = text.replace(/[[\]]/g, '').match(/'[^']*'|"[^"]*"|\S+/g) ?? [];
  let command = program;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (word.startsWith('-')) {
      const option = optionsOf(command).find(({ long, short }) => [long, short].includes(word.split('=')[0]));
      if (!option) return `${command.name()} has no flag ${word}`;
      if (option.required && !word.includes('=')) at += 1;
    } else if (command.registeredArguments.length === 0) {
      const next = command.commands.find((each) => each.name() === word);
      if (!next) return `${command.name()} has no command ${word}`;
      command = next;
    }
  }
  return undefined;
}

/** What an `npm run` line names that is not there: a script, a file or a benchmark. */
export function missingFromNpmRun(text: string): string[] {
  const scripts = [...text.matchAll(/npm run (?:-s )?([\w:-]+)/g)].map(([, name]) => name!);
  const files = text.match(/\b(?:bench|scripts)\/\S+/g) ?? [];
  const benchmarks = /npm run bench -- ([\w -]+)/.exec(text)?.[1]?.trim().split(' ') ?? [];
  const runner = readFileSync(join(ROOT, 'bench/run.js'), 'utf8');
  return [
    ...scripts.filter((name) => !Object.hasOwn(manifest.scripts, name)),
    ...files.filter((file) => !existsSync(join(ROOT, file))),
    ...benchmarks.filter((name) => !new RegExp(`^ +'?${name}'?: `, 'm').test(runner)),
  ];
}

/** A page's links to a file or a heading that is not there. */
export function brokenLinksIn({ file, prose }: Page, manual: Page[]): string[] {
  const links = [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link!);
  return links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(file), path) : file;
    if (anchor === undefined) return !existsSync(join(ROOT, target));
    const headings = manual.find((page) => join(page.file) === join(target))?.prose.match(/(?<=^#+ ).*/gm) ?? [];
    return !headings.some((heading) => anchorOf(heading) === anchor);
  });
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}
