import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ruleForLabel } from './labels.ts';
import { type Block, type Page, ROOT } from './markdown.ts';
import { DEFAULT_RULES, ILLUSTRATIONS, type Rule } from './rules.ts';
import { openSandbox, type Sandbox } from './sandbox.ts';

/** What `pages/<page>.ts` exports as `setUp`, for a page that the default rules do not cover. */
export interface PageSetUp {
  /** Does what the page's prose tells the reader to have done. */
  before?(sandbox: Sandbox): Promise<unknown> | unknown;
  /** By language, over the default rules. */
  rules?: Record<string, Rule>;
}

/** Runs a page's blocks in order, in one sandbox, so that a block can use what an earlier one made. */
export async function runPage({ file, blocks }: Page): Promise<void> {
  const setUpFile = `testing/manual/pages/${file.replace(/^docs\//, '').replace(/\.md$/, '.ts')}`;
  const path = join(ROOT, setUpFile);
  const setUp: PageSetUp = existsSync(path) ? (await import(path)).setUp : {};
  const rules = { ...DEFAULT_RULES, ...setUp.rules };
  const sandbox = await openSandbox();
  try {
    await setUp.before?.(sandbox);
    for (const block of blocks.filter(isRunnable)) {
      const { line, language, label, text } = block;
      try {
        const rule = ruleForLabel(block) ?? rules[language];
        if (label !== 'output') sandbox.printed.length = 0;
        if (!rule)
          throw new Error(`No rule runs a "${language}" block. Add one in ${setUpFile}, or mark output as "text".`);
        await rule(text, sandbox);
      } catch (cause) {
        throw new Error(`${file}:${line}: ${cause instanceof Error ? cause.message : cause}`, { cause });
      }
    }
  } finally {
    await sandbox.close();
  }
}

export function isRunnable({ language, label }: Block): boolean {
  return label !== '' || !ILLUSTRATIONS.includes(language);
}
