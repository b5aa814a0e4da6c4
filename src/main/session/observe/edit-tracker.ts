import { createHash } from 'node:crypto';
import { sameRect } from '../../../preload/contract/geometry.ts';
import { SECRET, type TypedSecrets } from '../../policy/typed-secrets.ts';
import type { Edit } from '../../screen/edit.ts';
import { contextOf } from '../../screen/identity.ts';
import { afterTyping } from '../../screen/keystrokes.ts';
import { closest, isField, isSwitch } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';

/** What an input is about to do to a screen. */
export interface Touching {
  /** The fields that its keys may go to, or that it clears. */
  fields: Row[];
  keys: string;
  isSecret: boolean;
  pressed: Row[];
  /** It `saves` the screen's edits for certain, or `may` save or give them up, which shows in their fields going. */
  ends?: 'saves' | 'may';
}

/** A control that an agent has touched, whether or not it has changed yet. */
interface Watched extends Edit {
  app: string | undefined;
  key: string;
  title: string | undefined;
  isField: boolean;
  /** Its text cannot tell whether it changed: it is a secret, or runs past what iOS shows. */
  isOpaque: boolean;
  /** While all of its text is the agent's: how long that should be. More than that, somebody else has added. */
  agentsLength?: number;
  /** It belongs to the page that was last read. */
  isHere: boolean;
  isSettled: boolean;
  /** The last place where it was seen. */
  last: Row['rect'];
}

const MOST_KEPT = 200;
/** In characters: what the keyboard may add to typed text by itself. */
const AUTOCORRECTION = 3;
const MOST_OPENERS = 8;
/** Two reads are of one page if this share of the first one's labels is still there. */
const SAME_PAGE = 0.8;

/** What agents have changed and not yet saved. It outlasts a visit to another page or app, as the edit itself does. */
export class EditTracker {
  private watched: Watched[] = [];
  private previous: Screen | undefined;
  /** Digests of the texts that agents wrote from nothing. */
  private written: string[] = [];

  constructor(private readonly secrets: () => TypedSecrets) {}

  forget(): void {
    [this.watched, this.written, this.previous] = [[], [], undefined];
  }

  /** Call it just before an agent's input is sent. */
  expect({ fields, keys, isSecret, pressed, ends }: Touching, screen: Screen): void {
    // A choice may be made on another page, and show here only on the way back.
    const openers = this.watched.filter((each) => !each.isField && !hasChanged(each)).slice(-MOST_OPENERS);
    const isSaved = (each: Watched): boolean => ends === 'saves' && each.isHere;
    this.watched = [...this.watched.filter((each) => hasChanged(each) && !isSaved(each)).slice(-MOST_KEPT), ...openers];
    for (const each of this.watched) {
      if (each.isHere) each.isSettled = ends !== undefined;
      each.agentsLength = undefined;
    }
    for (const row of pressed.filter(mayHoldChoice)) this.watch(row, screen);
    for (const row of fields) {
      const field = this.watch(row, screen);
      const isAgents = !row.value || row.isAgentsText;
      field.agentsLength = isAgents ? afterTyping(row.value ?? '', keys).length + AUTOCORRECTION : undefined;
      const isSure = fields.length === 1;
      field.isOpaque ||= isSure && (isSecret || row.secure || row.valueCut);
      // If the next read cannot find the field, it still counts as changed.
      if (isSure)
        field.after = isSecret || this.isPrivate(row, screen) ? SECRET : afterTyping(keys ? field.after : '', keys);
    }
  }

  /** Brings all up to date with a new read, and writes its edits into it. */
  follow(screen: Screen): void {
    if (screen.capture === 'failed') return;
    const stays = this.watched.length > 0 && this.previous !== undefined && isSamePage(this.previous, screen);
    this.previous = screen;
    const edits: Edit[] = [];
    this.watched = this.watched.filter((each) => {
      const row = this.find(each, screen, stays);
      each.isHere = row !== undefined || (each.isHere && stays);
      if (!row && each.isSettled) return false;
      if (row) this.update(each, row, screen);
      if (each.isHere && hasChanged(each)) edits.push({ name: each.name, before: each.before, after: each.after, row });
      return true;
    });
    if (edits.length > 0) screen.edits = edits;
    for (const row of screen.rows.filter(({ kind, value }) => kind === 'TextView' && value)) {
      if (this.isPrivate(row, screen) || this.written.includes(digestOf(row))) row.isAgentsText = true;
    }
  }

  private watch(row: Row, screen: Screen): Watched {
    const key = keysOf(screen)[row.position] ?? '';
    const known = this.watched.find((each) => each.isHere && each.key === key);
    if (known) return known;
    const before = this.stateOf(row, screen);
    const name = row.label ?? row.placeholder ?? contextOf(row, screen) ?? row.identifier ?? row.kind;
    const place = { app: screen.app, title: screen.title, key, last: row.rect };
    const flags = { isField: isField(row), isOpaque: false, isHere: true, isSettled: false };
    const watched = { name, before, after: before, ...place, ...flags };
    this.watched = [
      ...this.watched.filter((each) => each.key !== key || each.title !== screen.title || each.app !== screen.app),
      watched,
    ];
    return watched;
  }

  private find(each: Watched, screen: Screen, stays: boolean): Row | undefined {
    if (each.app !== screen.app) return undefined;
    const isStill = each.isHere && stays;
    // A field may lose its placeholder, or take its text as its name.
    const row =
      screen.rows[keysOf(screen).indexOf(each.key)] ??
      screen.rows.find((other) => isStill && each.isField && isField(other) && sameRect(other.rect, each.last));
    if (!row || isStill) return row;
    // The same form may show another record by now.
    const isAsLeft = hasChanged(each) && this.stateOf(row, screen) === each.after;
    return isAsLeft || (!each.isField && each.title === screen.title && !hasChanged(each)) ? row : undefined;
  }

  private update(each: Watched, row: Row, screen: Screen): void {
    [each.after, each.last, each.title] = [this.stateOf(row, screen), row.rect, screen.title];
    if (!row.anchor.value && each.isField) each.isOpaque = false;
    const isAgents = each.after.length <= (each.agentsLength ?? -1) && !this.isPrivate(row, screen);
    if (isAgents && !this.written.includes(digestOf(row)))
      this.written = [...this.written.slice(-MOST_KEPT), digestOf(row)];
  }

  private stateOf(row: Row, screen: Screen): string {
    if (isField(row) && this.isPrivate(row, screen))
      return row.anchor.value === row.placeholder || !row.anchor.value ? '' : SECRET;
    if (isSwitch(row) || row.kind === 'CheckBox') return row.value === '1' ? 'on' : 'off';
    if (row.value !== undefined || isField(row)) return this.secrets().scrub(row.value ?? '');
    return row.selected ? 'chosen' : 'not chosen';
  }

  private isPrivate({ secure, nodes }: Row, { app }: Screen): boolean {
    return (
      secure ||
      nodes.some((node) => this.secrets().isHeldBy(node, app) || this.secrets().passwords.isRevealed(node, app))
    );
  }
}

function hasChanged({ before, after, isOpaque }: Watched): boolean {
  return isOpaque || before !== after;
}

function mayHoldChoice(row: Row): boolean {
  const isTab = closest(row.anchor, ({ kind }) => kind === 'TabBar' || kind === 'Tab') !== undefined;
  return !isField(row) && !isTab && row.interactive && row.kind !== 'Link' && row.identifier !== 'URL';
}

const KEYS = new WeakMap<Screen, string[]>();

/** What each row is known by. Twins are told apart by their order. */
function keysOf(screen: Screen): string[] {
  const seen = new Map<string, number>();
  const keyOf = (row: Row): string => {
    // Showing a password changes its field's kind.
    const name = JSON.stringify([isField(row) ? 'field' : row.kind, row.identifier ?? row.label ?? row.placeholder]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return name + seen.get(name);
  };
  const keys = KEYS.get(screen) ?? screen.rows.map(keyOf);
  KEYS.set(screen, keys);
  return keys;
}

/** A title may change as its text is edited, and many pages have none. */
function isSamePage(before: Screen, after: Screen): boolean {
  if (before.app !== after.app || before.site !== after.site) return false;
  if (before.title !== undefined && before.title === after.title) return true;
  const labelsOf = (screen: Screen): string[] =>
    screen.rows.filter((row) => !row.minor).flatMap(({ label }) => label ?? []);
  const [old, now] = [labelsOf(before), new Set(labelsOf(after))];
  return old.filter((label) => now.has(label)).length >= SAME_PAGE * old.length;
}

function digestOf({ value = '' }: Row): string {
  return createHash('sha256').update(value).digest('base64');
}
