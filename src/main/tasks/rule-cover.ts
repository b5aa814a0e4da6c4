import type { TaskLine } from '../../preload/contract/task.ts';
import type { Rule } from '../rules/pure/rule.ts';

/**
 * Marks the lines that some allow of the owner's is about, so that a chore which runs alone under rules can still begin
 * with a task. Such a line grants nothing, so a rough match does no harm.
 */
export function leftToRules(lines: TaskLine[], rules: Rule[]): TaskLine[] {
  return lines.map((line) => {
    const allowed = rules
      .filter(
        ({ then, app }) => then === 'allow' && app?.some((each) => each.toLowerCase() === line.app?.toLowerCase()),
      )
      .filter((rule) => !rule.flow && mayAgree(rule, line))
      .flatMap(({ effect = [] }) => effect);
    return line.effect.every((effect) => allowed.includes(effect)) ? { ...line, isLeftToRules: true } : line;
  });
}

function mayAgree({ to, title, until }: Rule, line: TaskLine): boolean {
  const named = to ?? (title ? [title] : undefined);
  const isForThem = !named || !line.to || line.to.every((name) => named.includes(name));
  return isForThem && (!until || until.getTime() > Date.now());
}
