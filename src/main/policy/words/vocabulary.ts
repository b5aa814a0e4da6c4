import type { PolicySettings } from '../../config/settings.ts';
import type { Screen } from '../../screen/screen.ts';
import type { SpokenLanguage } from '../language/identify.ts';
import { languageOf } from '../language/screen-language.ts';
import { alertMatches } from './alert-rules.ts';
import { type Clause, clauseOf, clausesOf } from './clauses.ts';
import { ClauseCues, type Cue } from './cues.ts';
import { meansSomethingElse } from './grammar.ts';
import { isIconName } from './icon-names.ts';
import { besideLabel, identifierMatches, identifierWords } from './identifier-rules.ts';
import { labelMatches, type Role, switchMatches } from './label-rules.ts';
import { distinct, Lexicon, matchOf, type WordHit, type WordMatch } from './lexicon.ts';
import { foldForMatching } from './normalize.ts';
import { saysPaste } from './paste.ts';
import { type Purpose, purposesOf } from './purposes.ts';
import { accepts, type SecretOffer, secretOffers } from './secret-offers.ts';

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

const ACTING: Purpose[] = ['commits', 'acts', 'signsUp'];
const SWITCH_KINDS = new Set(['Switch', 'Toggle', 'CheckBox']);

/** What the words on a phone mean for the gate. Pure. */
export class Vocabulary {
  private readonly lexicon: Lexicon;
  private readonly byScreen = new WeakMap<Screen, Vocabulary>();
  private readonly purposesByLabel = new Map<string, Set<Purpose>>();
  private spoken?: SpokenLanguage;
  private offers?: SecretOffer[];

  constructor(
    private readonly policy: PolicySettings,
    private readonly screen?: Screen,
  ) {
    this.lexicon = new Lexicon(policy, () => this.language.codes);
  }

  /** The same words, read in the light of a screen's language and headings. Without one, every language applies. */
  on(screen: Screen): Vocabulary {
    const words = this.byScreen.get(screen) ?? new Vocabulary(this.policy, screen);
    this.byScreen.set(screen, words);
    return words;
  }

  /** The English name of the screen's language, if the gate has no words for it. */
  get unknownLanguage(): string | undefined {
    return this.language.unknown;
  }

  /** Whether it has a name, in a language that the gate has no words for. */
  cannotRead({ kind, label = '' }: Control): boolean {
    if (INERT_KINDS.has(kind) || kind === 'Key' || !/\p{L}/u.test(opening(label))) return false;
    // iOS draws its own Back and Cancel in the phone's language.
    if (this.unknownLanguage === undefined || this.isBackLabel(label) || this.declines(label)) return false;
    // A short screen is easily taken for a neighbouring language, which shares words such as "Kamera".
    return !(this.onlyLooks(label) && clauseOf(opening(label)).tokens.length === 1);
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
    const isCode = LOOKS_LIKE_CODE.test(folded);
    const byLabel = (isCode ? identifierMatches : labelMatches)(label, role, this.lexicon);
    const byIdentifier = hasOwnIdentifier ? identifierMatches(identifier, role, this.lexicon) : [];
    const labelHasSay = byIdentifier.length > 0 && byLabel.length === 0 && !isCode && !isIconName(label);
    const matches = distinct([
      ...byLabel,
      ...(labelHasSay ? besideLabel(byIdentifier, identifier, folded) : byIdentifier),
      ...(SWITCH_KINDS.has(kind) ? switchMatches(label, this.lexicon) : []),
      ...(kind === 'Button' ? this.acceptedOffers(label) : []),
    ]);
    return matches.length > 0 && erasesOneCharacter(kind, folded, identifier) ? [] : matches;
  }

  typed(text: string): WordMatch | undefined {
    const clause = clauseOf(text);
    const hits = this.lexicon
      .find(clause)
      .filter(({ meaning: { question, list } }) => question === 'destructive' && (list === 'core' || list === 'own'));
    if (hits.length === 0) return undefined;
    const cues = this.lexicon.cuesOf(clause, hits);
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
      this.backsOut(label) ||
      this.saysNo(clauseOf(label)) ||
      (clauses.length > 0 && clauses.every((clause) => this.saysNo(clause)));
    return saysNo && this.control({ kind: 'Button', label }).length === 0;
  }

  effectsOf(label: string): WordMatch[] {
    return this.control({ kind: 'Button', label });
  }

  purposes(label: string): Set<Purpose> {
    const name = opening(label);
    const purposes =
      this.purposesByLabel.get(name) ?? purposesOf(name, (language) => this.lexicon.mayBeIn(name, language));
    // Without a screen, this object lasts as long as the policy does.
    if (this.screen) this.purposesByLabel.set(name, purposes);
    return purposes;
  }

  /** Whether it says yes or go on, and not to what. */
  isGoAhead(label: string): boolean {
    return this.purposes(label).has('agrees') || this.purposes(label).has('goesOn');
  }

  /** Whether it is a bare Confirm, in any language. */
  onlyConfirms(label: string): boolean {
    const clause = clauseOf(opening(label));
    const isWhole = ({ start, end }: WordHit): boolean => end - start === clause.tokens.length;
    return this.lexicon
      .find(clause)
      .some((hit) => isWhole(hit) && hit.meaning.effect === 'other' && hit.meaning.list === 'core');
  }

  /** Whether it says save, yes or go on. Add or Move may do as much, or only start something. */
  saves(label: string): boolean {
    return this.isGoAhead(label) || this.purposes(label).has('commits');
  }

  mayAct(label: string): boolean {
    return this.isGoAhead(label) || ACTING.some((purpose) => this.purposes(label).has(purpose));
  }

  /** Whether it goes somewhere or searches, and does no more. */
  onlyLooks(label: string): boolean {
    return (this.purposes(label).has('navigates') || this.purposes(label).has('searches')) && !this.mayAct(label);
  }

  /** Whether it is a bare verb such as Cancel or Close, which may be a no and may be what is offered. */
  backsOut(label: string): boolean {
    return (this.purposes(label).has('cancels') || this.purposes(label).has('closes')) && clausesOf(label).length === 1;
  }

  /** Whether it declines whatever the question: "No", "Keep Editing". */
  saysNoFirmly(label: string): boolean {
    return this.declines(label) && !this.backsOut(label);
  }

  isIconName(label: string): boolean {
    return isIconName(opening(label));
  }

  isSlideControl(label: string): boolean {
    return new ClauseCues(clauseOf(opening(label))).has('slides');
  }

  /** Whether the label is such a cue and nothing more. */
  isOnly(cue: Cue, label = ''): boolean {
    return new ClauseCues(clauseOf(opening(label))).is(cue);
  }

  opensWith(cue: Cue, label = ''): boolean {
    return new ClauseCues(clauseOf(opening(label))).opensWith(cue);
  }

  /** Whether, on a web page, it changes something that matters and takes no form to do so. */
  actsAtOnce(label: string): boolean {
    const cues = new ClauseCues(clauseOf(opening(label)));
    const matters = cues.is('actsAtOnce') || !cues.has('minorSettings');
    return cues.opensWith('actsAtOnce') && matters && !this.changesView(label);
  }

  /** What follows a colon names the part of the page, as in "Toggle panel: Tags". */
  changesView(label: string): boolean {
    return this.isOnly('changesView', label.replace(/^(toggle [^:]+):.*/is, '$1'));
  }

  /** Whether it holds one of the words that the owner listed. */
  hasOwnersWord(label = ''): boolean {
    return this.lexicon.find(clauseOf(opening(label))).some(({ meaning }) => meaning.list === 'own');
  }

  isBackLabel(label: string): boolean {
    return this.isOnly('back', label);
  }

  isHideKeyboardLabel(label: string): boolean {
    return this.isOnly('hideKeyboard', label);
  }

  /** Whether pressing it puts the clipboard's content on the screen: "Paste", "Paste and Go", "Link einfügen". */
  pastes({ kind, label, identifier }: Control): boolean {
    if (INERT_KINDS.has(kind)) return false;
    const name = opening(label) || identifierWords(opening(identifier)).join(' ');
    const role = ROLES.get(kind);
    return saysPaste(name, role === 'text' || role === 'row') && !this.declines(name);
  }

  private get language(): SpokenLanguage {
    this.spoken ??= this.screen ? languageOf(this.screen) : { codes: [] };
    return this.spoken;
  }

  private acceptedOffers(label: string): WordMatch[] {
    this.offers ??= this.screen ? secretOffers(this.screen, this.lexicon) : [];
    const accepted = this.offers.filter((offer) => accepts(label, offer));
    return accepted.length === 0 || this.saysNo(clauseOf(label)) ? [] : accepted.map(({ match }) => match);
  }

  private saysNo(clause: Clause): boolean {
    const cues = this.lexicon.cuesOf(clause);
    // "Keep Draft" declines, and "Don’t Keep" agrees.
    const keeps = cues.opensWith('keeps') || (cues.endsAt('keeps', cues.length) && !cues.has('negations'));
    if (cues.is('declines') || (keeps && !cues.has('negatingEndings'))) return true;
    // "Don’t Delete" declines. "Don’t Save" does not: what it refuses is not the risk.
    const hits = this.lexicon.find(clause);
    const own = this.lexicon.cuesOf(clause, hits);
    if (own.has('ceases')) return false;
    return hits.some(
      ({ start, end }) => own.endOf('negations', 0) === start || own.endOf('negatingEndings', end) === own.length,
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
