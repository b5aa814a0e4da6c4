import { centreOf, contains, type Point } from '../../preload/contract/geometry.ts';
import type { ConfirmSwitch, PolicySettings } from '../config/settings.ts';
import type { Input } from '../driver/input.ts';
import { aimAt } from '../screen/hit-test.ts';
import { isField } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { savedWithMessageConcerns } from './changes/beside-message.ts';
import { pressChanges } from './changes/change-concerns.ts';
import { declinesIn, offeredBy } from './changes/dialogs.ts';
import { isHarmlessInput, isHarmlessRow } from './changes/harmless.ts';
import { inputChanges, rowsPressedBy } from './changes/input-changes.ts';
import { isIn } from './changes/layout.ts';
import { underTotalConcerns } from './changes/under-total.ts';
import { changedChoiceConcerns } from './changes/web-forms.ts';
import { wipeConcerns } from './changes/wipes.ts';
import {
  type Concern,
  concern,
  type Reason,
  ranked,
  settingConcern,
  signsIn,
  switchesOf,
  together,
  wordConcerns,
} from './concern.ts';
import { actsAsTap, swipeConcerns } from './swipe-concerns.ts';
import {
  controlConcerns,
  doubleTapConcerns,
  keyboardConcerns,
  languageConcerns,
  pasteConcerns,
  returnConcerns,
  rowConcerns,
  tapConcerns,
  touchedRows,
} from './touch-concerns.ts';
import { type Typing, textsLeftBy } from './typed-text.ts';
import { unjudgedTouchConcerns } from './unjudged-touches.ts';
import { Vocabulary } from './words/vocabulary.ts';

/** What is about to be done, with what the gate cannot see on the screen. */
export interface Proposal {
  inputs: Input[];
  /** All the text that the call will type, and what it follows. Never a secret. */
  typing?: Typing;
  /** How much of a field's own text this call and the replacements before it take, where a read of all of it has told. */
  cuts?: number;
  /** Why the place is a risky one for a secret. */
  secretRisk?: Reason;
  /** What OCR read at the blind spot. */
  spotText?: string[];
  /** The picture was blank, so OCR could not read the blind spot. */
  spotIsBlank?: boolean;
  /** The inputs may change a part of a secret that a field holds. */
  editsSecret?: boolean;
  /** This client was the last to set the clipboard. */
  ownsClipboard?: boolean;
}

const UNREAD_SCREEN = concern('unread_screen', 'other', 'the screen could not be read');
const BLANK_SPOT = concern('blank_spot', 'other', 'neither the tree nor the picture shows what is at that spot');
/** What is left of an edited secret reads `[secret]` too, so it could be guessed one character at a time. */
const SECRET_EDIT = concern(
  'secret_edit',
  'secret',
  'editing a part of a secret can give it away, which clearing the field cannot',
);
const LAUNCH_OPTIONS = concern(
  'launch_options',
  'other',
  'launch arguments and environment variables can change what an app does',
);
const APPROVAL_MODE = settingConcern('approval_mode', 'confirm_all', 'approval mode is on');
const REACHES_A_PERSON = /^(?:sms|imessage|mailto|tel|telprompt|facetime(?:-audio)?)$/;

/** The effects that a press takes from what stands around it. */
function placeConcerns(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (isField(row)) return [];
  return [underTotalConcerns, changedChoiceConcerns, savedWithMessageConcerns].flatMap((of) => of(row, screen, words));
}

/** Finds what needs a person's yes. It is pure: the same proposal on the same screen gets the same answer. */
export class Gate {
  readonly words: Vocabulary;

  constructor(private readonly policy: PolicySettings) {
    this.words = new Vocabulary(policy);
  }

  /** Every reason to ask that is switched on, the weightiest first. */
  judge(proposal: Proposal, screen: Screen): Concern[] {
    return this.concerns(proposal, screen).filter(({ isOff }) => !isOff);
  }

  /** All that a proposal could do, whether or not it is set to ask. */
  concerns(proposal: Proposal, screen: Screen): Concern[] {
    const { inputs, spotText = [] } = proposal;
    const words = this.words.on(screen);
    const named = [
      ...inputs.flatMap((input) => this.inputConcerns(input, screen, proposal)),
      ...inputs.flatMap((input) => rowsPressedBy(input, screen)).flatMap((row) => placeConcerns(row, screen, words)),
      ...unjudgedTouchConcerns(inputs, screen),
      ...spotText.flatMap((label) => controlConcerns({ kind: 'Button', label }, words)),
    ];
    return this.withSwitches(screen, [
      ...this.orElse(named, screen, () => inputs.flatMap((input) => inputChanges(input, spotText, screen, words))),
      ...wipeConcerns(inputs, screen, words, proposal.cuts),
      ...(proposal.spotIsBlank ? [BLANK_SPOT] : []),
      ...(proposal.editsSecret ? [SECRET_EDIT] : []),
      ...this.typingConcerns(proposal.typing),
      ...(proposal.secretRisk ? [concern('secret_placement', 'secret', proposal.secretRisk)] : []),
      ...(this.isOn('confirm_all', screen.app) ? [APPROVAL_MODE] : []),
    ]);
  }

  /** Why pressing a row would ask, if it would. */
  judgeRow(row: Row, screen: Screen): Concern | undefined {
    const aim = row.hidden ? undefined : aimAt(row, screen);
    if (aim && 'point' in aim) return this.judge({ inputs: [{ type: 'tap', at: aim.point }] }, screen)[0];
    return this.withSwitches(screen, this.unaimedConcerns(row, screen)).find(({ isOff }) => !isOff);
  }

  /**
   * Whether these inputs only go somewhere, scroll, search, decline or focus a field, whatever the switches say.
   * Much that the gate passes is not: it is merely not known to be risky.
   */
  isPlainlyHarmless(inputs: Input[], screen: Screen): boolean {
    const words = this.words.on(screen);
    return (
      inputs.every((input) => isHarmlessInput(input, screen, words)) &&
      this.concerns({ inputs }, screen).every(({ id }) => id === 'approval_mode')
    );
  }

  /** The same, of pressing a row, even one that is out of view. */
  isRowHarmless(row: Row, screen: Screen): boolean {
    if (screen.alert && isIn(row, 'Alert', 'Sheet') && row.kind === 'Button')
      return this.isPlainlyHarmless([{ type: 'alert', button: row.label ?? '' }], screen);
    return isHarmlessRow(row, screen, this.words.on(screen)) && this.unaimedConcerns(row, screen).length === 0;
  }

  /** The screen's language, if the gate has no words for it and so asks about each named control. */
  unknownLanguage(screen: Screen): string | undefined {
    return this.isOn('confirm_unknown_language', screen.app) ? this.words.on(screen).unknownLanguage : undefined;
  }

  /** Where an input lands on something that the tree does not name, so that OCR has to read the spot. */
  blindSpot([input]: Input[], screen: Screen): Point | undefined {
    const switches: ConfirmSwitch[] = ['confirm_destructive', 'confirm_reaching_a_person', 'confirm_permissions'];
    const hasRules = this.policy.enabled && this.policy.rules.length > 0;
    if (!input || !(hasRules || switches.some((setting) => this.isOn(setting, screen.app)))) return undefined;
    const presses = input.type === 'drag' && (screen.capture === 'empty' || actsAsTap(input, screen));
    const at = input.type === 'tap' ? input.at : presses ? input.from : undefined;
    if (!at || (screen.keyboard && contains(screen.keyboard.area, at))) return undefined;
    // A label on a large canvas names the canvas, not what is drawn at one spot of it.
    const names = (row: Row): boolean =>
      !row.hidden && (row.interactive || row.kind === 'StaticText' || row.rect.height < 120);
    const known = touchedRows(screen, at).some(
      (row) => names(row) && (row.label ?? row.value ?? row.placeholder) !== undefined,
    );
    return known ? undefined : at;
  }

  private unaimedConcerns(row: Row, screen: Screen): Concern[] {
    const words = this.words.on(screen);
    const named = [...rowConcerns(row, [row], screen, words), ...placeConcerns(row, screen, words)];
    return this.orElse(named, screen, () => pressChanges(row, screen, words));
  }

  /** A press with a named effect raises no `change` as well, so that a rule for that effect is enough. */
  private orElse(named: Concern[], { app }: Screen, changes: () => Concern[]): Concern[] {
    const asksAnyway = named.some(({ id }) => id === 'unknown_language') && this.isOn('confirm_unknown_language', app);
    return asksAnyway || signsIn(named).length > 0 ? named : [...named, ...changes()];
  }

  private inputConcerns(input: Input, screen: Screen, { ownsClipboard }: Proposal): Concern[] {
    switch (input.type) {
      case 'tap':
        return [
          ...this.touchConcerns(input.at, screen),
          ...(input.double ? doubleTapConcerns(screen, input.at, this.words.on(screen)) : []),
        ];
      case 'drag':
        return [
          ...(actsAsTap(input, screen) ? [input.from, input.to].flatMap((at) => this.touchConcerns(at, screen)) : []),
          ...swipeConcerns(input, screen, this.words.on(screen)),
        ];
      case 'click':
      case 'adjust':
        return this.touchConcerns(centreOf(input.element.rect), screen);
      case 'keys':
        if (!/[\n\r]/.test(input.text)) return [];
        return screen.alert
          ? this.alertConcerns(screen, screen.alert.buttons)
          : returnConcerns(screen, this.words.on(screen));
      case 'alert':
        return this.alertConcerns(screen, [input.button]);
      case 'url':
        return this.linkConcerns(new URL(input.url).protocol.slice(0, -1));
      case 'clipboard':
        return input.text === undefined && !ownsClipboard
          ? [concern('clipboard_read', 'access', 'the clipboard may hold anything', 'permission')]
          : [];
      case 'launch':
        return input.arguments?.length || Object.keys(input.environment ?? {}).length > 0 ? [LAUNCH_OPTIONS] : [];
      case 'turn':
      case 'clear':
      case 'button':
        return [];
    }
  }

  /** A link acts on whom it names, not on what the screen shows, so its effect is never just that of a control. */
  private linkConcerns(scheme: string): Concern[] {
    if (this.policy.allowed_url_schemes.some((own) => own.toLowerCase().replace(/:\/*$/, '') === scheme)) return [];
    const acts = concern('url_scheme', 'other', 'a link with this scheme can act as soon as it opens');
    const reaches = concern('url_scheme', 'social', 'the link starts a message or a call', 'person');
    return REACHES_A_PERSON.test(scheme) ? [acts, reaches] : [acts];
  }

  private touchConcerns(at: Point, screen: Screen): Concern[] {
    if (screen.capture === 'failed') return [UNREAD_SCREEN];
    const onKeyboard = screen.keyboard && contains(screen.keyboard.area, at);
    if (!onKeyboard) return tapConcerns(screen, at, this.words.on(screen));
    // The keyboard's area is an estimate, so a control that is still drawn inside it counts as well.
    const drawn = touchedRows(screen, at).filter((row) => !row.hidden && row.interactive);
    return [
      ...keyboardConcerns(screen, at, this.words.on(screen)),
      ...drawn.flatMap((row) => controlConcerns(row, this.words.on(screen))),
    ];
  }

  private alertConcerns(screen: Screen, buttons: string[]): Concern[] {
    const words = this.words.on(screen);
    return buttons
      .filter((label) => !declinesIn(screen.alert ?? { text: '', buttons }, label, words))
      .flatMap((label) => [
        ...wordConcerns('alert_button', words.control({ kind: 'Button', label }), 'the button'),
        ...pasteConcerns({ kind: 'Button', label }, words),
        ...languageConcerns([{ kind: 'Button', label }], words),
        ...wordConcerns('alert_text', offeredBy(screen.alert?.text ?? '', label, words), 'the alert'),
      ]);
  }

  private typingConcerns(typing: Proposal['typing']): Concern[] {
    const match = typing && textsLeftBy(typing).flatMap((text) => this.words.typed(text) ?? [])[0];
    if (!match) return [];
    // Typing a word does not do what the word says.
    const typed = concern('typed_text', 'other', { key: match.word, because: `the text says “${match.word}”` });
    return [{ ...typed, setting: 'confirm_typed_text' }];
  }

  /** Each concern with the switch that makes it ask in this app, or marked as off. */
  withSwitches({ app }: Screen, concerns: Concern[]): Concern[] {
    return ranked(
      together(concerns).map((each) => {
        const isMuted = each.id === 'typed_text' && !this.isOn('confirm_destructive', app);
        const setting = isMuted ? undefined : switchesOf(each).find((candidate) => this.isOn(candidate, app));
        return setting ? { ...each, setting } : { ...each, isOff: true };
      }),
    );
  }

  private isOn(setting: ConfirmSwitch, app: string | undefined): boolean {
    const own = Object.entries(this.policy.apps).find(([id]) => id.toLowerCase() === app?.toLowerCase())?.[1];
    return this.policy.enabled && (own?.[setting] ?? this.policy[setting]);
  }
}
