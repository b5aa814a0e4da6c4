const PLAIN_FORMS = new Map([
  ['Read', 'read'],
  ['Took', 'take'],
  ['Waited', 'wait'],
  ['Listed', 'list'],
  ['Checked', 'check'],
  ['Exported', 'export'],
  ['Saved', 'save'],
  ['Tapped', 'tap'],
  ['Held', 'hold'],
  ['Swiped', 'swipe'],
  ['Typed', 'type'],
  ['Pressed', 'press'],
]);

/** A summary in the past tense would claim that refused work was done: `Took a screenshot` becomes `Tried to take…`. */
export function attempted(summary: string): string {
  return summary.replace(/^\w+/, (verb) => (PLAIN_FORMS.has(verb) ? `Tried to ${PLAIN_FORMS.get(verb)}` : verb));
}
