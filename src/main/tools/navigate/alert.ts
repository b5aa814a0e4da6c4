import { z } from 'zod';
import type { Alert } from '../../driver/driver.ts';
import { declinesIn } from '../../policy/changes/dialogs.ts';
import type { Vocabulary } from '../../policy/words/vocabulary.ts';
import { invalid, Refusal } from '../../refusal.ts';
import type { Screen } from '../../screen/screen.ts';
import { cancelButtonOf, pointOutside } from '../../screen/sheets.ts';
import { curlyQuoted, loosely } from '../../screen/text.ts';
import type { Plan } from '../../session/input/plan.ts';
import { nothingToSend } from '../action-result.ts';
import { defineTool } from '../tool.ts';

export const alert = defineTool({
  name: 'phone_alert',
  kind: 'input',
  summary: 'Answer an alert',
  description: ['Answer the alert.'],
  details: ['Give a button’s label, or an action. With if_present, having no alert is no error.'],
  arguments: z.strictObject({
    button: z.string().min(1).optional(),
    action: z.enum(['accept', 'dismiss']).optional(),
    if_present: z.boolean().optional(),
  }),
  asked: ({ button, action }, quoted) =>
    button ? `Answer the alert with ${quoted(button)}` : `${action === 'accept' ? 'Accept' : 'Dismiss'} the alert`,
  prepare: ({ button, action, if_present: optional }) => {
    if (Boolean(button) === Boolean(action)) throw invalid('Give either `button` or `action`.');
    return async (phone) => {
      if (optional && !(await phone.current()).view.alert) return nothingToSend('No alert is up');
      return phone.perform(({ raw, view }) => {
        if (!view.alert) throw new Refusal('no_alert', 'No alert is up.', 'Read the screen, or pass if_present.');
        const { buttons } = view.alert;
        const sheet = action === 'dismiss' ? raw.sheet : undefined;
        const cancel = sheet && cancelButtonOf(sheet, raw)?.label;
        if (sheet && !(cancel && phone.words.declines(cancel))) return touchOutside(raw, buttons);
        const name = button ?? (cancel && buttons[raw.alert?.buttons.indexOf(cancel) ?? -1]);
        const at = name ? named(name, buttons) : chosen(action === 'accept', view.alert, phone.words);
        // The agent knows a button by its redacted label; the phone knows it by its real one.
        const real = raw.alert?.buttons[at];
        if (real === undefined)
          throw new Refusal('element_not_found', 'The alert has no such button.', 'Name one of its buttons.', {
            buttons,
          });
        return {
          inputs: [{ type: 'alert', button: real }],
          verb: 'Answer',
          object: `the alert with ${curlyQuoted(buttons[at] ?? '')}`,
          tier: 'label',
        };
      });
    };
  },
});

/** Every button of a sheet without Cancel is an action, even one that reads like a no, such as Decline. */
function touchOutside(screen: Screen, buttons: string[]): Plan {
  const at = pointOutside(screen);
  if (at) return { inputs: [{ type: 'tap', at }], verb: 'Tap', object: 'outside the sheet to close it' };
  const message = 'The sheet has no Cancel, and there is no room to tap outside it.';
  throw new Refusal('element_not_found', message, 'Name one of its buttons, or press home.', { buttons });
}

function named(wanted: string, buttons: string[]): number {
  const exact = buttons.filter((label) => label === wanted);
  const [match, ...twins] = exact.length > 0 ? exact : buttons.filter((label) => loosely(label) === loosely(wanted));
  if (twins.length > 0)
    throw new Refusal('element_ambiguous', 'Several buttons read the same.', 'Use phone_ask_human.', { buttons });
  return match === undefined ? -1 : buttons.indexOf(match);
}

/** By meaning, not by position: alerts and sheets order their buttons in opposite ways. */
function chosen(accepts: boolean, alert: Alert, words: Vocabulary): number {
  const { buttons } = alert;
  if (buttons.length === 1) return 0;
  return accepts
    ? buttons.findLastIndex((label) => !declinesIn(alert, label, words))
    : buttons.findIndex((label) => declinesIn(alert, label, words));
}
