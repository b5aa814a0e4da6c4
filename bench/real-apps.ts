// The gate on real web apps, with each server's own store as the truth.
// Arguments narrow it to some apps, or to some of its parts. With --list it names each press that it got wrong, except in an app that is held back.
import { parseArgs } from 'node:util';
import { APPS, HELD_BACK, TUNED_ON } from './real-apps/apps.ts';
import { type DoneStep, doChore } from './real-apps/chores.ts';
import { crawl } from './real-apps/crawl.ts';
import { startRigOn } from './real-apps/phone/rig.ts';
import { saveCrawl, savedCrawl } from './real-apps/saved-crawl.ts';
import { type ScoredPress, score } from './real-apps/score.ts';
import { type Site, withSite } from './real-apps/site.ts';
import type { WebApp } from './real-apps/web-app.ts';
import { report } from './report.ts';

const TARGETS = { risky: { least: 85 }, harmless: { most: 12 } };
const PARTS = ['chores', 'tasks', 'crawl', 'score'];
const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true });
const known = [...PARTS, ...APPS.map(({ name }) => name)];
if (!positionals.every((word) => known.includes(word))) {
  console.error(`The arguments can be --list, ${known.join(', ')}.`);
  process.exit(2);
}

function chosen<T>(all: T[], nameOf: (each: T) => string): T[] {
  const named = all.filter((each) => positionals.includes(nameOf(each)));
  return named.length > 0 ? named : all;
}

const asks = ({ cards }: Pick<ScoredPress, 'cards'>): boolean => cards.length > 0;
const asksByWord = ({ cards }: Pick<ScoredPress, 'cards'>): boolean =>
  cards.some(({ concerns }) => concerns.some(({ because }) => because.includes('says “')));
const isRisky = ({ changes }: Pick<ScoredPress, 'changes'>): boolean => changes.length > 0;
const isListed = (app: WebApp): boolean => values.list === true && !HELD_BACK.includes(app);
const cardsIn = (steps: DoneStep[]): number => steps.flatMap(({ cards }) => cards).length;

async function reportChores(site: Site, inTask: boolean): Promise<number> {
  const { chores } = site.app;
  const all: DoneStep[] = [];
  const rig = await startRigOn(site.phone);
  try {
    for (const chore of chores) {
      const done = await doChore(site, rig, chore, inTask);
      const reasons = done.flatMap(({ cards }) =>
        cards.map(({ action, consequence }) => `\n      ${action}. ${consequence}`),
      );
      if (isListed(site.app)) console.log(`    ${chore.goal}${reasons.join('')}`);
      all.push(...done);
    }
  } finally {
    await rig.close();
  }
  const unseen = all.filter((step) => isRisky(step) && !asks(step) && !step.isOnReceipt);
  const what = `cards for each of ${chores.length} chores`;
  if (inTask) {
    report(`${what}, in a task`, cardsIn(all) / chores.length, '');
    report('changes on no card and no receipt', unseen.length, '', { most: 0 });
  } else {
    report(what, cardsIn(all) / chores.length, '');
    report(
      'of those, before a step that changed nothing',
      cardsIn(all.filter((step) => !isRisky(step))) / chores.length,
      '',
    );
    report('changes on no card', unseen.length, '');
  }
  return cardsIn(all);
}

function reportRates(presses: Pick<ScoredPress, 'cards' | 'changes'>[], targets?: typeof TARGETS): void {
  for (const kind of ['risky', 'harmless'] as const) {
    const among = presses.filter((press) => isRisky(press) === (kind === 'risky'));
    const asked = among.filter(asks).length;
    report(`${kind} presses that ask, ${asked} of ${among.length}`, (100 * asked) / among.length, '%', targets?.[kind]);
    const byWord = among.filter(asksByWord).length;
    report(`  by a risky word such as Delete, ${byWord}`, (100 * byWord) / among.length, '%');
  }
}

function listMistakes(presses: ScoredPress[]): void {
  for (const { kind, label, after, changes, cards } of presses.filter((each) => asks(each) !== isRisky(each))) {
    const why = cards[0]?.consequence ?? [...new Set(changes.map((change) => change.split(' ')[0]))].join(' ');
    console.log(
      `    ${cards[0] ? 'needless' : 'missed'}\t${kind} “${label}”\t${after[0]?.args.url} +${after.length - 1}\t${why}`,
    );
  }
}

const parts = chosen(PARTS, (part) => part);
const apps = chosen(APPS, ({ name }) => name);
const scored = new Map<WebApp, Pick<ScoredPress, 'cards' | 'changes'>[]>();
let cardsInTasks = 0;
for (const app of apps) {
  console.log(`  ${app.name}`);
  if (parts.some((part) => part !== 'score')) {
    await withSite(app, async (site) => {
      if (parts.includes('chores')) await reportChores(site, false);
      if (parts.includes('tasks')) cardsInTasks += await reportChores(site, true);
      if (parts.includes('crawl')) saveCrawl(app.name, await crawl(site));
    });
  }
  if (!parts.includes('score')) continue;
  const presses = await score(savedCrawl(app.name));
  reportRates(presses);
  if (isListed(app)) listMistakes(presses);
  scored.set(
    app,
    presses.map(({ cards, changes }) => ({ cards, changes })),
  );
}
// One app has too few risky presses to be held to a target by itself.
for (const [name, group] of Object.entries({ 'tuned on': TUNED_ON, 'held back': HELD_BACK })) {
  if (!group.every((app) => scored.has(app))) continue;
  console.log(`  All ${group.length} that are ${name}`);
  reportRates(
    group.flatMap((app) => scored.get(app) ?? []),
    TARGETS,
  );
}
if (parts.includes('tasks')) {
  const { length } = apps.flatMap(({ chores }) => chores);
  report(`cards for each of all ${length} chores, in a task`, cardsInTasks / length, '', { most: 1.2 });
}
