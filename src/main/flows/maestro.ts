/** Maestro's commonest commands, and what does their work here. */
const COUNTERPARTS = new Map([
  ['launchApp', 'launch_app'],
  ['tapOn', 'tap_element'],
  ['inputText', 'type'],
  ['assertVisible', 'expect'],
  ['assertNotVisible', 'expect'],
  ['extendedWaitUntil', 'wait_for'],
  ['scrollUntilVisible', 'scroll'],
  ['copyTextFrom', 'read_value'],
  ['takeScreenshot', 'screenshot'],
  ['openLink', 'open_url'],
  ['pressKey', 'press'],
  ['runFlow', 'flow'],
]);

export const counterpartOf = (command: string): string | undefined => COUNTERPARTS.get(command);

/** What to tell the author of a source that did not parse, if it was written for Maestro. */
export function maestroNotice(source: string): string | undefined {
  const commands = [...source.matchAll(/^- +(\w+)/gm)].map(([, name = '']) => name).filter(counterpartOf);
  if (/^steps:/m.test(source) || (commands.length === 0 && !/^appId:/m.test(source))) return undefined;
  const renamed = [...new Set(commands)].map((name) => `${name} is ${counterpartOf(name)}`).join(', ');
  return `it is a Maestro flow, which Tapwarden does not read. Drop the header and list the steps under \`steps:\`${renamed && `, where ${renamed}`}`;
}
