export const GLOBAL_INSTALL = 'npm install --global "./$(npm pack --silent)"';

/** The manual's commands that cannot run inside `npm test`: how each begins, why not, and where it runs instead. */
export const RUN_ELSEWHERE: Record<string, string> = {
  'npm test': 'It is the run that this test is part of.',
  'npm start': 'It rebuilds out/ under the other tests. `npm run bench -- packaging` runs it.',
  [GLOBAL_INSTALL]: 'It rebuilds out/ and needs the registry. `npm run bench -- packaging` runs it.',
  'npm run package': 'It downloads tools for installers. `npm run bench -- packaging` builds only its folder target.',
  'npm run bench': 'It takes many minutes, and is run by hand.',
};

export function isRunElsewhere(command: string): boolean {
  return Object.keys(RUN_ELSEWHERE).some((start) => command.startsWith(start));
}
