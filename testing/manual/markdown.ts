import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Block {
  line: number;
  language: string;
  /** The word after the language, which is not displayed: `output`, a file to save it as, or a tool to call. */
  label: string;
  text: string;
}

export interface Page {
  /** From the project's root. */
  file: string;
  blocks: Block[];
  /** Everything outside the blocks. */
  prose: string;
}

export function readManual(): Page[] {
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
  const files = [...readdirSync(ROOT), ...docs.map((name) => `docs/${name}`)].filter((name) => name.endsWith('.md'));
  return files.map((file) => parsePage(file, readFileSync(join(ROOT, file), 'utf8')));
}

export function parsePage(file: string, markdown: string): Page {
  const blocks: Block[] = [];
  const prose: string[] = [];
  const lines = markdown.split(/\r?\n/);
  for (let at = 0; at < lines.length; at++) {
    const [, indent = '', fence, language = '', label = ''] =
      /^([\s>]*)(`{3,}|~{3,})\s*(\S*)\s*(\S*)/.exec(lines[at]!) ?? [];
    if (!fence) {
      prose.push(lines[at]!);
      continue;
    }
    const rest = lines.slice(at + 1).map((line) => line.slice(indent.length));
    const length = rest.findIndex((line) => line.trim() === fence);
    if (length < 0) throw new Error(`${file}:${at + 1}: this block is never closed.`);
    blocks.push({ line: at + 1, language, label, text: `${rest.slice(0, length).join('\n')}\n` });
    at += length + 1;
  }
  return { file, blocks, prose: prose.join('\n') };
}

/** The commands of a shell block, each with its continuation lines and its trailing comment. */
export function commandsIn(text: string): string[] {
  return text.split(/(?<!\\)\n/).filter((line) => !/^\s*(#|$)/.test(line));
}

export function inlineCodeIn(prose: string): string[] {
  return [...prose.matchAll(/`([^`]+)`/g)].map(([, code]) => code!.replace(/\s+/g, ' '));
}
