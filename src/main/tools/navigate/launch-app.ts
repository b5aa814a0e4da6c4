import { z } from 'zod';
import { appleAppName, appleAppNamed } from '../../driver/apple-apps.ts';
import { HOME_SCREEN, type Input } from '../../driver/input.ts';
import { invalid, Refusal } from '../../refusal.ts';
import type { Row } from '../../screen/row.ts';
import { curlyQuoted, loosely } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { sentenceOf } from '../../session/sentence.ts';
import { defineTool } from '../tool.ts';
import { GO_HOME } from '../touch/press.ts';
import { tapPlan } from '../touch/tapping.ts';

const BUNDLE_ID = /^[A-Za-z0-9-]+(\.[\w-]+){2,}$/;
const MOST_OPTIONS = 50;
const LONGEST_OPTION = 2000;

type Start = Omit<Extract<Input, { type: 'launch' }>, 'type' | 'app'>;

export const launchApp = defineTool({
  name: 'phone_launch_app',
  kind: 'input',
  onlyMoves: true,
  summary: 'Open an app',
  description: ['Open an app by name or bundle id.'],
  details: ['fresh quits it first, as do arguments and environment, which ask.'],
  arguments: z.strictObject({
    app: z.string().trim().min(1).max(200),
    fresh: z.boolean().optional(),
    arguments: z.array(z.string().max(LONGEST_OPTION)).max(MOST_OPTIONS).optional(),
    environment: z
      .record(z.string().regex(/^[^=\p{Cc}]{1,200}$/u), z.string().max(LONGEST_OPTION))
      .refine((table) => Object.keys(table).length <= MOST_OPTIONS, `it has at most ${MOST_OPTIONS} variables`)
      .optional(),
  }),
  prepare: ({ app, fresh = false, ...given }) => {
    const hasOptions = Object.values(given).some((part) => part && Object.keys(part).length > 0);
    // An app that is running would ignore them.
    const start: Start = hasOptions ? { ...given, fresh: true } : { fresh };
    return async (phone) => {
      const known = BUNDLE_ID.test(app) ? app : await bundleIdNamed(app, phone);
      if (known)
        return launch(phone, known, appleAppName(known) ?? (known === app ? await nameOf(app, phone) : app), start);
      if (hasOptions) throw invalid('Arguments and an environment need the bundle id of that app.');
      const opened = await openFromHome(phone, app, fresh);
      const learned = phone.cache.apps.get(loosely(app));
      return fresh && learned ? launch(phone, learned, app, start) : opened;
    };
  },
});

async function bundleIdNamed(name: string, phone: InputContext): Promise<string | undefined> {
  // Home's icons still serve where the list cannot be had.
  const installed = await phone.appsIfListed();
  const named = installed.filter((app) => loosely(app.name) === loosely(name)).map(({ bundleId }) => bundleId);
  const apps = named.filter((app) => phone.isInScope(app));
  if (apps.length > 1)
    throw new Refusal('element_ambiguous', 'Several apps have that name.', 'Give a bundle id.', { apps });
  return apps[0] ?? named[0] ?? appleAppNamed(name) ?? phone.cache.apps.get(loosely(name));
}

/** An app chooses its own name, so one that has taken the name of Apple's keeps its bundle id. */
async function nameOf(bundleId: string, phone: InputContext): Promise<string> {
  const name = await phone.nameOfApp(bundleId);
  return name && !appleAppNamed(name) ? name : bundleId;
}

async function launch(phone: InputContext, app: string, name: string, start: Start): Promise<ActionResult> {
  const { outcome, after } = await phone.perform({
    inputs: [{ type: 'launch', app, ...start }],
    verb: 'Open',
    object: curlyQuoted(name),
    leadsTo: app,
  });
  if (outcome === 'unknown') return { outcome };
  // Safari opens on a page that a task may not see.
  if (!after && outcome === 'applied') return { outcome };
  if (after?.view.app?.toLowerCase() !== app.toLowerCase())
    return { outcome: 'no_effect', notes: ['That app is not in front.'] };
  // A phone that lists no apps gives an app's name only once it is in front.
  const object = curlyQuoted(name === app ? await nameOf(app, phone) : name);
  const summary = sentenceOf({ verb: 'Open', object }, undefined, 'past');
  if (outcome === 'applied') return { outcome, summary };
  return { outcome, summary, harmless: true, notes: ['That app is in front, as it was.'] };
}

/** An icon has a name but no bundle id, so an app that is known only by name is opened the way a person would. */
async function openFromHome(phone: InputContext, name: string, fresh: boolean): Promise<ActionResult> {
  if (!phone.isInScope(undefined)) {
    const message = 'Only listed apps are allowed, and that name does not say which app it is.';
    throw new Refusal('app_not_allowed', message, 'Give the bundle id.');
  }
  const start = await phone.current().catch(() => undefined);
  const restart = fresh ? ' and restart it' : '';
  const goHome = { ...GO_HOME, object: `Home, then open ${curlyQuoted(name)}${restart}` };
  if (start?.view.app !== HOME_SCREEN && (await phone.perform(goHome)).outcome === 'unknown')
    return { outcome: 'unknown' };
  const { outcome, after } = await phone.perform((scene) => ({
    ...tapPlan(phone, { row: iconNamed(name, scene), tier: 'label' }, scene),
    verb: 'Open',
    object: `{}${restart}`,
    leadsTo: null,
  }));
  const app = after?.view.app;
  if (outcome === 'applied' && app && app !== HOME_SCREEN) phone.cache.apps.set(loosely(name), app);
  return { outcome };
}

function iconNamed(name: string, { view }: Scene): Row {
  const icons = view.rows.filter((row) => row.kind === 'Icon' && row.label);
  const icon = icons.find((row) => loosely(row.label ?? '') === loosely(name));
  if (icon) return icon;
  throw new Refusal(
    'element_not_found',
    'Home has no icon of that name.',
    'Give the bundle id, or one of these names.',
    {
      apps: icons.map((row) => row.label),
    },
  );
}
