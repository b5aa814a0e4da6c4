import type { Rect } from '../../preload/contract/geometry.ts';
import { isField, isWithin, type NodeText, type UiNode } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { plain } from '../screen/text.ts';
import { contentOf } from '../screen/values.ts';
import { REDACTED } from './patterns.ts';
import { placeShown } from './place.ts';
import { codeParts, type Part, privateParts } from './private-text/split.ts';
import { CODE, type Cover, type Covers, covered, occurrencesOf } from './spans.ts';
import { SECRET, type TypedSecrets } from './typed-secrets.ts';

/** What a redactor lends to the work on a screen. */
export interface Finder {
  secrets: TypedSecrets;
  hasBuiltInPatterns: boolean;
  coversOf(texts: (string | undefined)[]): Covers;
}

/** Where a picture must be painted over. With `only`, it is enough to paint those texts inside it, if they can be found. */
export interface Mask {
  rect: Rect;
  only?: string[];
}

interface NodePart extends Part {
  node: UiNode;
  /** With the direction marks and odd spaces that `text` lacks. */
  written: string;
}

/** An element's text that is private only beside its neighbours. */
interface Piece extends NodePart {
  mark: string;
}

/** Shorter or smaller than this, an element has too little beside its match to be worth a reading by OCR. */
const LONG_TEXT = { otherCharacters: 60, height: 60 };

/** The same rows in the same places, with nothing private in any text that is shown or matched. */
export function redactedScreen(screen: Screen, finder: Finder): Screen {
  const { title, alert, rows, app } = screen;
  const { secrets } = finder;
  const covers = finder.coversOf([
    title,
    screen.site,
    alert?.text,
    ...(alert?.buttons ?? []),
    ...rows.flatMap((row) => [row.placeholder, ...textsOf(row), ...row.members.flatMap(textsOf)]),
  ]);
  const pieces = piecesOn(screen, finder);
  const safe = <T extends string | undefined>(text: T, own: Piece[] = []): T => {
    if (!text) return text;
    const found = [...(covers.get(text) ?? []), ...own.flatMap((piece) => coversOfPiece(piece, text))];
    const named = (cover: Cover): string =>
      cover.mark === CODE
        ? secrets.codes.markFor(text.slice(cover.start, cover.end), text, placeShown(screen))
        : cover.mark;
    return (found.length > 0 ? covered(text, found, named) : text) as T;
  };
  const safeRow = (row: Row): Row => {
    const isHeld = Boolean(row.value) && row.nodes.some((node) => secrets.isHeldBy(node, app));
    const own = pieces.filter((piece) => row.nodes.some((node) => isWithin(piece.node, node)));
    if (!isHeld && covers.size === 0 && own.length === 0) return row;
    const safeText = <T extends NodeText>(node: T): T => ({
      ...node,
      label: safe(node.label, own),
      identifier: safe(node.identifier, own),
      value: isHeld ? undefined : safe(node.value, own),
    });
    const shown = { ...safeText(row), placeholder: safe(row.placeholder), members: row.members.map(safeText) };
    return isHeld
      ? { ...shown, value: SECRET, valueRedacted: true, valueCut: false }
      : { ...shown, valueRedacted: shown.value !== row.value };
  };
  const flagged = (row: Row): Row =>
    row.nodes.some((node) => secrets.passwords.isRevealed(node, app)) ? { ...row, revealsPassword: true } : row;
  return {
    ...screen,
    title: safe(title),
    site: safe(screen.site),
    alert: alert && { text: safe(alert.text), buttons: alert.buttons.map((button) => safe(button)) },
    rows: rows.map(flagged).map(safeRow),
  };
}

/** A node that claims to be invisible may still be drawn. */
export function masksOf(screen: Screen, finder: Finder): Mask[] {
  const { source, app } = screen;
  const { secrets } = finder;
  const drawnTexts = ({ label, value, placeholder }: UiNode): string[] => [label ?? '', value ?? '', placeholder ?? ''];
  const covers = finder.coversOf(source.nodes.flatMap(drawnTexts));
  const split = new Set(piecesOn(screen, finder).map(({ node }) => node));
  const isAllPrivate = (node: UiNode): boolean =>
    split.has(node) ||
    secrets.isHeldBy(node, app) ||
    (secrets.passwords.isRevealed(node, app) && contentOf(node) !== '');
  const isPrivate = source.nodes.map((node) => drawnTexts(node).some((text) => covers.has(text)) || isAllPrivate(node));
  const repeatsChild = ({ label, children }: UiNode): boolean =>
    children.some((child) => isPrivate[child.order] && child.label && label?.includes(child.label));
  const matchesIn = (node: UiNode): string[] | undefined => {
    const [text = '', other] = new Set(drawnTexts(node).filter((each) => covers.has(each)));
    const found = covers.get(text) ?? [];
    const isLong =
      covered(text, found, () => '').length >= LONG_TEXT.otherCharacters && node.rect.height >= LONG_TEXT.height;
    if (!isLong || other || isAllPrivate(node)) return undefined;
    return [...new Map(found.map(({ start, end }) => [`${start} ${end}`, text.slice(start, end)])).values()];
  };
  return source.nodes
    .filter((node) => isPrivate[node.order] && !repeatsChild(node))
    .flatMap((node) =>
      node.otherRect ? [{ rect: node.rect }, { rect: node.otherRect }] : { rect: node.rect, only: matchesIn(node) },
    );
}

function piecesOn({ source, app }: Screen, { hasBuiltInPatterns, secrets }: Finder): Piece[] {
  if (!hasBuiltInPatterns) return [];
  const parts = source.nodes.flatMap(partsOf);
  const codes = codeParts(parts).filter(
    ({ node, text }) => !isField(node) || !(secrets.agentText.isTyped(text) || secrets.isHeldBy(node, app)),
  );
  return [
    ...privateParts(parts).map((part) => ({ ...part, mark: REDACTED })),
    ...codes.map((part) => ({ ...part, mark: CODE })),
  ];
}

/** A container's label only repeats what it holds. */
function partsOf(node: UiNode): NodePart[] {
  if (
    node.kind === 'Key' ||
    (!isField(node) && node.children.some((child) => child.label || child.children.length > 0))
  )
    return [];
  const value = contentOf(node) || undefined;
  const name = node.label ?? node.placeholder;
  const parts = [
    { text: name === value ? undefined : name, isName: value !== undefined || isField(node) },
    { text: node.kind === 'SecureTextField' ? undefined : value },
  ];
  return parts.flatMap(({ text, isName }) => (text ? { node, text: plain(text), written: text, isName } : []));
}

function coversOfPiece({ written, mark }: Piece, text: string): Cover[] {
  return occurrencesOf(written, text).map((span) => ({ ...span, mark }));
}

function textsOf({ label, identifier, value }: NodeText): (string | undefined)[] {
  return [label, identifier, value];
}
