import type { PolicySettings } from '../../config/settings.ts';
import { alertMatches } from './alert-rules.ts';
import { type Clause, clauseOf, clausesOf } from './clauses.ts';
import { ClauseCues } from './cues.ts';
import { meansSomethingElse } from './grammar.ts';
import { isIconName } from './icon-names.ts';
import { identifierMatches, identifierWords } from './identifier-rules.ts';
import { labelMatches, type Role } from './label-rules.ts';
import { distinct, Lexicon, matchOf, type WordMatch } from './lexicon.ts';
import { foldForMatching } from './normalize.ts';

export type { WordMatch } from './lexicon.ts';
export type { Question } from './topics.ts';

export interface Control {
  /** An XCUIElementType without its prefix. */
  kind: string;
  label?: string;
  identifier?: string;
}

/** Pressing one of these only focuses a field, opens an app or lands on the area around a control. */
const INERT_KINDS = new Set(
  `TextField SecureTextField SearchField TextView Icon Application Window NavigationBar TabBar Toolbar StatusBar
   Keyboard Alert Sheet Dialog Popover ScrollView Table CollectionView WebView PageIndicator ProgressIndicator
   ActivityIndicator Picker PickerWheel DatePicker`.split(/\s+/),
);
const ROLES = new Map<string, Role>([
  ['Cell', 'row'],
  ['StaticText', 'text'],
  ['Other', 'custom'],
  ['Any', 'custom'],
  ['Group', 'custom'],
  ['Link', 'custom'],
  ['Image', 'custom'],
]);
/** "delete 1" is what a keypad's key is called when it takes the name of its picture. */
const ERASING_KEY = /^(?:delete[ ._-]?(?:1|left|backwards?|(?:last )?(?:digit|character))(?:\.fill)?|backspace)$/;
const KEYPAD_IDENTIFIER = /\b(?:(?:key|num|number|pin|dial) ?pad|keyboard|backspace|delete (?:key|left|digit))\b/;
const LOOKS_LIKE_CODE = /^(?=\S*$)(?:btn|button|.*(?:_|btn$|button$))/;

/** What the words on a phone mean for the gate, in every language at once. Pure. */
export class Vocabulary {
  private readonly lexicon: Lexicon;

  constructor(policy: PolicySettings) {
    this.lexicon = new Lexicon(policy);
  }

  /** Every effect of pressing it, under each switch, in the order destructive, person, permission. */
  control(control: Control): WordMatch[] {
    const { kind } = control;
    if (INERT_KINDS.has(kind)) return [];
    const [label, identifier] = [opening(control.label), opening(control.identifier)];
    const role = ROLES.get(kind) ?? 'button';
    const folded = foldForMatching(label);
    // WDA repeats the label as the name of a control that has no identifier.
    const isEcho = foldForMatching(identifier) === folded && !/^[a-z]+[A-Z]/.test(identifier);
    // A text's identifier names what it is about, and its label already says what it does.
    const hasOwnIdentifier =
      identifier !== '' && !isEcho && (role !== 'text' || folded === '' || /button|btn/i.test(identifier));
    const matches = distinct([
      ...(LOOKS_LIKE_CODE.test(folded) ? identifierMatches : labelMatches)(label, role, this.lexicon),
      ...(hasOwnIdentifier ? identifierMatches(identifier, role, this.lexicon) : []),
    ]);
    return matches.length > 0 && erasesOneCharacter(kind, folded, identifier) ? [] : matches;
  }

  typed(text: string): WordMatch | undefined {
    const clause = clauseOf(text);
    const hits = this.lexicon
      .find(clause.tokens)
      .filter(({ meaning: { question, list } }) => question === 'destructive' && (list === 'core' || list === 'own'));
    if (hits.length === 0) return undefined;
    const cues = new ClauseCues(clause);
    const hit = hits.find((candidate) => !meansSomethingElse(candidate, cues));
    return hit && matchOf(hit);
  }

  alertText(text: string): WordMatch[] {
    return distinct(alertMatches(opening(text), this.lexicon));
  }

  /** Whether an alert's button says no, and nothing else. */
  declines(label: string): boolean {
    const clauses = clausesOf(label);
    const saysNo =
      this.saysNo(clauseOf(label)) || (clauses.length > 0 && clauses.every((clause) => this.saysNo(clause)));
    return saysNo && this.control({ kind: 'Button', label }).length === 0;
  }

  isIconName(label: string): boolean {
    return isIconName(opening(label));
  }

  isSlideControl(label: string): boolean {
    return new ClauseCues(clauseOf(opening(label))).has('slides');
  }

  isBackLabel(label: string): boolean {
    return new ClauseCues(clauseOf(label)).is('back');
  }

  isHideKeyboardLabel(label: string): boolean {
    return new ClauseCues(clauseOf(label)).is('hideKeyboard');
  }

  /** Whether pressing it puts the clipboard's content on the screen: "Paste", "Paste and Go", "Link einfügen". */
  pastes({ kind, label, identifier }: Control): boolean {
    if (INERT_KINDS.has(kind)) return false;
    const clause = clauseOf(opening(label) || identifierWords(opening(identifier)).join(' '));
    const cues = new ClauseCues(clause);
    if (ROLES.get(kind) === 'text' || ROLES.get(kind) === 'row') return cues.opensWith('paste') && clause.size <= 4;
    return cues.has('paste') && !cues.has('negations') && clause.size <= 6;
  }

  private saysNo(clause: Clause): boolean {
    const cues = new ClauseCues(clause);
    // "Keep Draft" declines, and "Don’t Keep" agrees.
    const keeps = cues.opensWith('keeps') || (cues.endsAt('keeps', cues.length) && !cues.has('negations'));
    if (cues.is('declines') || (keeps && !cues.has('negatingEndings'))) return true;
    // "Don’t Delete" declines. "Don’t Save" does not: what it refuses is not the risk.
    return this.lexicon
      .find(clause.tokens)
      .some(
        ({ start, end }) => cues.endOf('negations', 0) === start || cues.endOf('negatingEndings', end) === cues.length,
      );
  }
}

/** More than a screen can show of one element. A label of megabytes must not hold up the host. */
function opening(text = ''): string {
  return text.slice(0, 4000);
}

function erasesOneCharacter(kind: string, label: string, identifier: string): boolean {
  if (ERASING_KEY.test(label)) return true;
  const words = identifierWords(identifier).join(' ');
  // The return key is a key too, and it does send.
  const erases = label ? new ClauseCues(clauseOf(label)).is('eraseKey') : /\bdelete\b/.test(words);
  return erases && (kind === 'Key' || KEYPAD_IDENTIFIER.test(words));
}
