import { contains } from '../../preload/contract/geometry.ts';
import { touchPointsOf } from '../driver/input.ts';
import { distinctContextOf, identityOf, pageChange } from '../screen/identity.ts';
import { descendantsOf, isField } from '../screen/node.ts';
import { isListed, type Row } from '../screen/row.ts';
import { listedRows, type Screen } from '../screen/screen.ts';
import { isClock } from '../screen/text.ts';
import type { Proposal } from './gate.ts';
import { messageFields, proseNamesOf, recipientsOf } from './message.ts';
import { amountToPay } from './money/amount.ts';
import { itemOf, surroundingsOf } from './subject.ts';
import { touchedRows } from './touch-concerns.ts';
import { SECRET, type TypedSecrets } from './typed-secrets.ts';
import { findPrice } from './words/price.ts';

/** What a person is shown, and says yes to. */
export interface Stakes extends Proposal {
  screen: Screen;
  target?: Row;
  /** One of its effects is to pay. */
  pays: boolean;
}

export function draftOf(screen: Screen, secrets: TypedSecrets): string | undefined {
  const isPrivate = ({ anchor }: Row): boolean =>
    secrets.isHeldBy(anchor, screen.app) || secrets.passwords.isRevealed(anchor, screen.app);
  const drafts = messageFields(screen).map((field) => (isPrivate(field) ? SECRET : field.value || field.placeholder));
  return drafts.join('\n') || undefined;
}

export function isDraftCut(screen: Screen): boolean {
  return messageFields(screen).some((field) => field.valueCut);
}

/** Which post, row or item the target acts on. */
export function subjectOf({ screen, target, pays }: Stakes): string | undefined {
  return target && itemOf(target, screen, pays);
}

/** A price that is not paid only happens to be on the screen. */
export function priceOf(stakes: Stakes): string | undefined {
  return stakes.pays ? amountToPay(stakes, stakes.screen).written : undefined;
}

/** Why a yes to `approved` does not cover `now`, if it does not. */
export function stakesChange(approved: Stakes, now: Stakes): string | undefined {
  const differs = (read: (stakes: Stakes) => unknown): boolean =>
    JSON.stringify(read(approved)) !== JSON.stringify(read(now));
  const page = pageChange(approved.screen, now.screen);
  if (page) return page;
  if (
    differs(({ screen }) => pricesOn(screen)) ||
    differs((stakes) => stakes.pays && amountToPay(stakes, stakes.screen))
  )
    return 'a price changed';
  if (differs(({ screen }) => fieldContents(screen))) return 'the content of a field changed';
  if (differs(({ screen, inputs }) => [recipientsOf(screen, inputs), proseNamesOf(screen)]))
    return 'the recipients changed';
  if (differs(({ screen }) => screen.edits?.map(({ name, after }) => [name, after])))
    return 'a box or a choice changed';
  if (differs(targetOf) || differs(underTouches)) return 'the target changed';
  return differs(({ target, screen, pays }) => target && surroundingsOf(target, screen, pays))
    ? 'what the target acts on changed'
    : undefined;
}

function targetOf({ screen, target, inputs, spotText, spotIsBlank, secretRisk }: Stakes): unknown {
  const kinds = inputs.map((input) => (input.type === 'alert' ? input.button : input.type));
  return [
    kinds,
    spotText,
    spotIsBlank,
    secretRisk?.key,
    target && [identityOf(target), target.value, distinctContextOf(target, screen)],
  ];
}

/** A touch reaches what lies under it, whatever row the plan names. A cell is known by its first text. */
function underTouches({ screen, inputs }: Stakes): unknown {
  return touchPointsOf(...inputs).map((at) => {
    const cell = [...screen.shown].findLast((node) => node.kind === 'Cell' && contains(node.rect, at));
    const texts = cell ? [cell, ...descendantsOf(cell, screen.source)] : [];
    const drawn = touchedRows(screen, at).filter(isListed);
    return [drawn.map(identityOf), texts.find(({ label }) => label && !isClock(label))?.label];
  });
}

function pricesOn(screen: Screen): string[] {
  const texts = listedRows(screen).flatMap((row) => [row.label, row.value]);
  return texts.flatMap((text) => findPrice(text ?? '') ?? []);
}

/** Fields that have scrolled away or lie under the keyboard are submitted too. */
function fieldContents(screen: Screen): unknown {
  return screen.rows.filter(isField).map((row) => row.nodes.map((node) => node.value));
}
