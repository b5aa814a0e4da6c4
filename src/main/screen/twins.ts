import { centreOf, contains } from '../../preload/contract/geometry.ts';
import type { Fold } from './absorb.ts';
import { isControl, isField } from './node.ts';
import { newValueOf } from './values.ts';

/** Folds what the tree repeats side by side: exact copies, and a caption that lies on the control of its name. */
export function withoutTwins(folds: Fold[]): Fold[] {
  const distinct = withoutCopies(folds);
  return distinct.filter((fold, at) => {
    const control = [distinct[at - 1], distinct[at + 1]].find((other) => other && isCaptionOf(fold, other));
    if (control) control.nodes = control.nodes.concat(fold.nodes);
    return !control;
  });
}

function withoutCopies(folds: Fold[]): Fold[] {
  const firsts = new Map<string, Fold>();
  return folds.filter((fold) => {
    const { lead, anchor, label } = fold;
    if (fold.hidden || isField(lead)) return true;
    const key = JSON.stringify([lead.kind, label, lead.identifier, lead.value, lead.enabled, lead.traits, anchor.rect]);
    const first = firsts.get(key);
    if (!first) {
      firsts.set(key, fold);
      return true;
    }
    for (const node of fold.nodes) first.nodes.push(node);
    // The later copy is the one on top.
    first.anchor = anchor;
    return false;
  });
}

function isCaptionOf(text: Fold, control: Fold): boolean {
  if (text.lead.kind !== 'StaticText' || isControl(text.lead) || !isControl(control.lead)) return false;
  if (!text.label || text.label !== control.label || text.hidden !== control.hidden) return false;
  return !newValueOf(text.lead, text.label) && contains(control.anchor.rect, centreOf(text.anchor.rect));
}
