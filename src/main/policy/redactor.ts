import type { AuditEntry, Decision, EntryFailure, EntryStakes, StepOrigin } from '../../preload/contract/audit.ts';
import type { Rect } from '../../preload/contract/geometry.ts';
import type { NodeText, UiNode } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { contentOf } from '../screen/values.ts';
import { builtInPatterns, customPatterns, type Patterns, REDACTED } from './patterns.ts';
import { type Cover, covered } from './spans.ts';
import { spellingsOf } from './spellings.ts';
import { SECRET, type TypedSecrets } from './typed-secrets.ts';

type Replacements = Map<string, string>;
type EntryText = Pick<
  AuditEntry,
  | 'actor'
  | 'tool'
  | 'summary'
  | 'arguments'
  | 'target'
  | 'error'
  | 'note'
  | 'rule'
  | 'unmetRule'
  | 'stakes'
  | 'effectsSent'
  | 'decisions'
  | 'step'
  | 'failure'
>;

export class Redactor {
  private readonly patterns: Patterns;
  private readonly extraPatterns: Patterns | undefined;

  constructor(
    patterns: string[] | undefined,
    readonly secrets: TypedSecrets,
    extra: string[] = [],
  ) {
    this.patterns = patterns ? customPatterns(patterns) : builtInPatterns;
    this.extraPatterns = extra.length > 0 ? customPatterns(extra) : undefined;
  }

  text(text: string): string {
    return this.replacementsFor([text]).get(text) ?? text;
  }

  /** Many at once, so that a slow pattern costs its time limit only once. */
  texts(texts: string[]): string[] {
    const replacements = this.replacementsFor(texts);
    return texts.map((text) => replacements.get(text) ?? text);
  }

  /** For OCR, which adds and drops characters: what only resembles a secret, a card number or an address goes too. */
  recognized(text: string): string {
    if (this.secrets.isResembledBy(text)) return SECRET;
    const resembles =
      this.patterns === builtInPatterns && (text.replace(/\D/g, '').length >= 13 || /\w ?@ ?\w+ ?[.,]/.test(text));
    const redacted = this.text(text);
    return resembles && redacted === text ? REDACTED : redacted;
  }

  /** Every string, key and long number in a JSON value. */
  deep<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T;
    if (typeof value === 'number') return (this.text(`${value}`) === `${value}` ? value : this.text(`${value}`)) as T;
    if (Array.isArray(value)) return value.map((item) => this.deep(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.deep(item)])) as T;
  }

  /** The parts of an audit entry that hold text from a phone or an agent. Its own keys stay as they are. */
  entry<T extends EntryText>(entry: T): T {
    const [actor, tool, summary, label, identifier, selector, message, given, note, rule] = this.deep([
      entry.actor,
      entry.tool,
      entry.summary,
      entry.target?.label,
      entry.target?.identifier,
      entry.target?.selector,
      entry.error?.message,
      entry.arguments,
      entry.note,
      entry.rule,
    ] as const);
    const target = entry.target && { ...entry.target, label, identifier, selector };
    return {
      ...entry,
      actor,
      tool,
      summary,
      target,
      arguments: given,
      error: entry.error && { ...entry.error, message },
      note,
      rule,
      unmetRule: this.deep(entry.unmetRule),
      step: entry.step && this.step(entry.step),
      failure: entry.failure && this.failure(entry.failure),
      stakes: entry.stakes && this.stakes(entry.stakes),
      effectsSent: entry.effectsSent?.map((sent) => this.stakes(sent)),
      decisions: entry.decisions?.map((decision) => this.decision(decision)),
    };
  }

  private decision(decision: Decision): Decision {
    const [action, note, unmetRule] = this.deep([decision.action, decision.note, decision.unmetRule] as const);
    return { ...decision, action, note, unmetRule, stakes: this.stakes(decision.stakes) };
  }

  private step(step: StepOrigin): StepOrigin {
    return { ...step, file: this.deep(step.file) };
  }

  private failure({ step, seq, ...seen }: EntryFailure): EntryFailure {
    const [differs, nearest, alert, buttons] = this.deep([
      seen.differs,
      seen.nearest,
      seen.alert,
      seen.buttons,
    ] as const);
    return { step: this.step(step), seq, differs, nearest, alert, buttons };
  }

  private stakes<Stakes extends EntryStakes>(stakes: Stakes): Stakes {
    const { title, text, amount, subject, appName } = stakes;
    const safe = this.deep([title, text, amount, subject, appName]);
    return {
      ...stakes,
      to: this.deep(stakes.to),
      title: safe[0],
      text: safe[1],
      amount: safe[2],
      subject: safe[3],
      appName: safe[4],
    };
  }

  /** The same rows in the same places, with nothing private in any text that is shown or matched. */
  screen(screen: Screen): Screen {
    const { title, alert, rows, app } = screen;
    const changes = this.replacementsFor([
      title,
      alert?.text,
      ...(alert?.buttons ?? []),
      ...rows.flatMap((row) => [row.placeholder, ...textsOf(row), ...row.members.flatMap(textsOf)]),
    ]);
    const safe = <T extends string | undefined>(text: T): T => (changes.get(text ?? '') ?? text) as T;
    const safeText = <T extends NodeText>(node: T): T => ({
      ...node,
      label: safe(node.label),
      identifier: safe(node.identifier),
      value: safe(node.value),
    });
    const flagged = (row: Row): Row =>
      row.nodes.some((node) => this.secrets.passwords.isRevealed(node, app)) ? { ...row, revealsPassword: true } : row;
    const safeRow = (row: Row): Row => {
      if (row.value && row.nodes.some((node) => this.secrets.isHeldBy(node, app))) {
        const members = row.members.map((member) => ({ ...safeText(member), value: undefined }));
        return {
          ...safeText(row),
          placeholder: safe(row.placeholder),
          value: SECRET,
          valueRedacted: true,
          valueCut: false,
          members,
        };
      }
      if (changes.size === 0) return row;
      const valueRedacted = safe(row.value) !== row.value;
      return {
        ...safeText(row),
        placeholder: safe(row.placeholder),
        valueRedacted,
        members: row.members.map(safeText),
      };
    };
    return {
      ...screen,
      title: safe(title),
      alert: alert && { text: safe(alert.text), buttons: alert.buttons.map(safe) },
      rows: rows.map(flagged).map(safeRow),
    };
  }

  /** Where a picture of this screen must be painted over. A node that claims to be invisible may still be drawn. */
  masks(screen: Screen): Rect[] {
    const { source, app, size } = screen;
    const changes = this.replacementsFor(source.nodes.flatMap((node) => [node.label, node.value, node.placeholder]));
    const isPrivate = source.nodes.map(
      (node) =>
        [node.label, node.value, node.placeholder].some((text) => changes.has(text ?? '')) ||
        this.secrets.isHeldBy(node, app) ||
        (this.secrets.passwords.isRevealed(node, app) && contentOf(node) !== ''),
    );
    const repeatsChild = ({ label, children }: UiNode): boolean =>
      children.some((child) => isPrivate[child.order] && child.label && label?.includes(child.label));
    const masks = source.nodes
      .filter((node) => isPrivate[node.order] && !repeatsChild(node))
      .flatMap(({ rect, otherRect }) => (otherRect ? [rect, otherRect] : [rect]));
    // A system alert is not in the tree, so nothing says where its text lies.
    const middle = { x: 0, y: size.height / 4, width: size.width, height: size.height / 2 };
    return [...masks, ...this.secrets.fields.unseenIn(screen), ...(this.hasPrivateAlert(screen) ? [middle] : [])];
  }

  hasPrivateAlert({ alert }: Screen): boolean {
    return alert !== undefined && this.replacementsFor([alert.text, ...alert.buttons]).size > 0;
  }

  /** Everything is sought in the whole text, since replacing one thing first could break another up. */
  private replacementsFor(texts: (string | undefined)[]): Replacements {
    const distinct = [...new Set(texts)].filter((text): text is string => Boolean(text));
    const spellings = distinct.flatMap((original) => spellingsOf(original).map((each) => ({ ...each, original })));
    const sought = spellings.map(({ text }) => text);
    const matched = [this.patterns, this.extraPatterns].flatMap((patterns) => (patterns ? [patterns(sought)] : []));
    const covers = new Map<string, Cover[]>();
    for (const [at, { text, original, inOriginal }] of spellings.entries()) {
      const found = [
        ...this.secrets.spansIn(text).map((span) => ({ ...inOriginal(span), mark: SECRET })),
        ...matched.flatMap((spans) => spans[at] ?? []).map((span) => ({ ...inOriginal(span), mark: REDACTED })),
      ];
      if (found.length > 0) covers.set(original, [...(covers.get(original) ?? []), ...found]);
    }
    return new Map([...covers].map(([text, found]) => [text, covered(text, found)]));
  }
}

function textsOf({ label, identifier, value }: NodeText): (string | undefined)[] {
  return [label, identifier, value];
}
