import type { ConfirmSwitch } from '../config/settings.ts';
import type { Question, WordMatch } from './words/vocabulary.ts';

/** Names the check that raised a concern. The wording may change between releases; these do not. */
export type ConcernId =
  | 'control_label'
  | 'slide_to_confirm'
  | 'unnamed_beside_draft'
  | 'double_tap_in_feed'
  | 'sideways_swipe'
  | 'return_key'
  | 'return_submits'
  | 'return_unknown'
  | 'alert_button'
  | 'alert_text'
  | 'url_scheme'
  | 'clipboard_read'
  | 'typed_text'
  | 'secret_placement'
  | 'secret_edit'
  | 'unread_screen'
  | 'blank_spot'
  | 'approval_mode'
  | 'after_denial';

/** A reason to ask before acting. */
export interface Concern {
  id: ConcernId;
  question: Question | 'all';
  /** The switch that turns this prompt off. */
  setting: ConfirmSwitch;
  /** Why, in words that hold no text from the screen. */
  because: string;
  /** Concerns the whole tool call, so one yes answers it for each of the call's inputs. */
  wholeCall?: boolean;
}

const SETTINGS: Record<Question, ConfirmSwitch> = {
  destructive: 'confirm_destructive',
  person: 'confirm_reaching_a_person',
  permission: 'confirm_permissions',
};

const CONSEQUENCES: Record<Concern['question'], string> = {
  destructive: 'This could destroy data, cost money or be impossible to take back',
  person: 'This would reach another person',
  permission: 'This would grant access',
  all: 'This needs a yes',
};

export function concern(id: ConcernId, question: Question, because: string): Concern {
  return { id, question, setting: SETTINGS[question], because };
}

export function wordConcerns(id: ConcernId, matches: WordMatch[], subject: string): Concern[] {
  return matches.map(({ question, word }) => concern(id, question, `${subject} says “${word}”`));
}

export function consequenceOf({ question, because }: Concern): string {
  return `${CONSEQUENCES[question]}: ${because}.`;
}

export function byPrecedence(a: Concern, b: Concern): number {
  const order = Object.keys(CONSEQUENCES);
  return order.indexOf(a.question) - order.indexOf(b.question);
}
