// Joins the pages of a list that is being scrolled into one run of text.
import { overlapsMostly, type Rect } from '../../preload/contract/geometry.ts';
import { isBanner } from './hit-test.ts';
import { closest, isScroller, isWithin } from './node.ts';
import type { Row } from './row.ts';
import { listedRows, type Screen } from './screen.ts';
import { ellipsize, LONGEST_LABEL, says } from './text.ts';

const MOST_BYTES = 32 * 1024;
const ROUNDING = 2;
/** Rows may still be listed this far above a pinned header, under the navigation bar. */
const HEADER_REACH = 100;
const MOST_ON_A_PAGE = 200;

interface Line {
  text: string;
  /** Along the axis of the scroll, and across it. */
  along: number;
  across: number;
  isControl: boolean;
  /** Where its text is kept, shared by each sighting of the row. */
  kept: { text: string };
}

/** Rows are told apart by where they lie and not by their text, so a text that the list repeats is repeated. */
export class Collection {
  /** Two pages had no row in common, so some may lie between them. */
  mayHaveGap = false;
  private kept: Line['kept'][] = [];
  private page: Line[] = [];
  private readonly forwards: boolean;
  private readonly sideways: boolean;

  constructor(direction: 'up' | 'down' | 'left' | 'right') {
    this.forwards = direction === 'down' || direction === 'right';
    this.sideways = direction === 'left' || direction === 'right';
  }

  /** In the list's own order, whichever way it was scrolled. */
  get texts(): string[] {
    return this.kept.map(({ text }) => text);
  }

  get isFull(): boolean {
    return Buffer.byteLength(JSON.stringify(this.texts)) >= MOST_BYTES;
  }

  /** Adds a page of the scroller with this frame. `dragged` is how far the finger moved since the last page. */
  add(screen: Screen, frame: Rect | undefined, dragged: number): void {
    const lines = this.linesOf(screen, frame);
    const shift = this.shiftTo(lines, dragged);
    const added = lines.filter((line) => {
      const earlier = this.sighting(line, shift) ?? this.pinned(line, lines);
      if (!earlier) return true;
      // A cell at the edge is named after only those of its texts that are in view.
      if (line.text.length > earlier.kept.text.length) earlier.kept.text = line.text;
      line.kept = earlier.kept;
      return false;
    });
    this.mayHaveGap ||= this.page.length > 0 && lines.length > 0 && !lines.some((line) => this.sighting(line, shift));
    const texts = added.map(({ kept }) => kept);
    this.kept = this.forwards ? [...this.kept, ...texts] : [...texts, ...this.kept];
    this.page = lines;
  }

  /** How far the content moved: of the distances that put some row on its like, the best borne out, then the finger's. */
  private shiftTo(lines: Line[], dragged: number): number {
    const sign = this.forwards ? 1 : -1;
    const shifts = lines.flatMap((line) =>
      this.page.filter((earlier) => isAlike(line, earlier)).map((earlier) => earlier.along - line.along),
    );
    const places = this.page.map(({ along }) => along);
    const [first, last] = [Math.min(...places), Math.max(...places)];
    const contradictions = (shift: number): number =>
      lines.filter(
        (line) =>
          line.along + shift >= first &&
          line.along + shift <= last &&
          !this.sighting(line, shift) &&
          !this.pinned(line, lines),
      ).length;
    const scoreShift = (shift: number): { shift: number; isSound: boolean; support: number; off: number } => {
      const seen = lines.filter((line) => this.sighting(line, shift));
      const wrong = contradictions(shift);
      // A text that every post has, such as Like, fits many distances.
      const support = seen.filter((line) => this.onlyTwin(line, lines)).length - wrong;
      return { shift, isSound: wrong <= seen.length, support, off: Math.abs(shift * sign - dragged) };
    };
    const [best] = [...new Set(shifts)]
      .filter((shift) => shift * sign >= 0)
      .map(scoreShift)
      .filter(({ isSound }) => isSound)
      .sort((a, b) => b.support - a.support || a.off - b.off);
    return best?.shift ?? sign * dragged;
  }

  private sighting(line: Line, shift: number): Line | undefined {
    return this.page.find(
      (earlier) => Math.abs(earlier.along - line.along - shift) <= ROUNDING && isAlike(line, earlier),
    );
  }

  /** The line of the last page with the same text, if each page has that text once. */
  private onlyTwin(line: Line, lines: Line[]): Line | undefined {
    const [earlier, ...others] = this.page.filter(({ text }) => text === line.text);
    return others.length === 0 && lines.every((other) => other === line || other.text !== line.text)
      ? earlier
      : undefined;
  }

  /** A section's header stops at the top while its rows pass under it. */
  private pinned(line: Line, lines: Line[]): Line | undefined {
    const earlier = this.onlyTwin(line, lines);
    if (!earlier || earlier.across !== line.across) return undefined;
    const [later, page] = this.forwards ? [line, lines] : [earlier, this.page];
    const isAtTop = page.every(({ along }) => along >= later.along - HEADER_REACH);
    return earlier.along === line.along || (isAtTop && !line.isControl) ? earlier : undefined;
  }

  private linesOf(screen: Screen, frame: Rect | undefined): Line[] {
    // A list's frame may change a little as a large title folds away.
    const scrollers = [...screen.shown].filter((node) => frame && isScroller(node) && overlapsMostly(node.rect, frame));
    const scrolls = ({ anchor }: Row): boolean =>
      scrollers.length > 0
        ? scrollers.some((scroller) => isWithin(anchor, scroller))
        : !closest(anchor, (node) => node.kind.endsWith('Bar') || node.kind === 'Toolbar' || isBanner(node));
    return listedRows(screen)
      .filter((row) => scrolls(row) && row.kind !== 'ActivityIndicator')
      .slice(0, MOST_ON_A_PAGE)
      .flatMap((row) => {
        const text = textOf(row);
        const [along, across] = this.sideways ? [row.rect.x, row.rect.y] : [row.rect.y, row.rect.x];
        return text ? [{ text, along, across, isControl: row.interactive, kept: { text } }] : [];
      });
  }
}

function isAlike(a: Line, b: Line): boolean {
  return Math.abs(a.across - b.across) <= ROUNDING && (says(a.text, b.text) || says(b.text, a.text));
}

function textOf({ label, value }: Row): string {
  return ellipsize([...new Set([label, value])].filter(Boolean).join(': '), LONGEST_LABEL);
}
