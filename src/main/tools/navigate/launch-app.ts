import { z } from 'zod';
import { appleAppName, appleAppNamed } from '../../driver/apple-apps.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import type { Row } from '../../screen/row.ts';
import { curlyQuoted, loosely } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { defineTool } from '../tool.ts';
import { GO_HOME } from '../touch/press.ts';
import { tapPlan } from '../touch/tapping.ts';

const BUNDLE_ID = /^[A-Za-z0-9-]+(\.[\w-]+){2,}$/;

export const launchApp = defineTool({
  name: 'phone_launch_app',
  kind: 'input',
  summary: 'Open an app',
  description: ['Open an app by bundle id or name.', 'fresh quits it first.'],
  arguments: z.strictObject({ app: z.string().trim().min(1).max(200), fresh: z.boolean().optional() }),
  prepare:
    ({ app, fresh = false }) =>
    async (phone) => {
      const known = BUNDLE_ID.test(app) ? app : await bundleIdNamed(app, phone);
      if (known) return launch(phone, known, appleAppName(known) ?? app, fresh);
      const opened = await openFromHome(phone, app);
      const learned = phone.cache.apps.get(loosely(app));
      return fresh && learned ? launch(phone, learned, app, true) : opened;
    },
});

async function bundleIdNamed(name: string, phone: InputContext): Promise<string | undefined> {
  // Home's icons still serve where the list cannot be had.
  const installed = (await phone.installedApps().catch(() => undefined)) ?? [];
  const named = installed.filter((app) => loosely(app.name) === loosely(name)).map(({ bundleId }) => bundleId);
  const apps = named.filter((app) => phone.isInScope(app));
  if (apps.length > 1)
    throw new Refusal('element_ambiguous', 'Several apps have that name.', 'Give a bundle id.', { apps });
  return apps[0] ?? named[0] ?? appleAppNamed(name) ?? phone.cache.apps.get(loosely(name));
}

async function launch(phone: InputContext, app: string, name: string, fresh: boolean): Promise<ActionResult> {
  const { outcome, after } = await phone.perform({
    inputs: [{ type: 'launch', app, fresh }],
    verb: 'Open',
    object: curlyQuoted(name),
    leadsTo: app,
  });
  if (outcome === 'unknown') return { outcome };
  if (after?.view.app?.toLowerCase() !== app.toLowerCase())
    return { outcome: 'no_effect', notes: ['That app is not in front.'] };
  return outcome === 'applied' ? { outcome } : { outcome, harmless: true, notes: ['That app is in front, as it was.'] };
}

/** An icon has a name but no bundle id, so an app that is known only by name is opened the way a person would. */
async function openFromHome(phone: InputContext, name: string): Promise<ActionResult> {
  if (!phone.isInScope(undefined)) {
    const message = 'Only listed apps are allowed, and that name does not say which app it is.';
    throw new Refusal('app_not_allowed', message, 'Give the bundle id.');
  }
  const start = await phone.current().catch(() => undefined);
  if (start?.view.app !== HOME_SCREEN && (await phone.perform(GO_HOME)).outcome === 'unknown')
    return { outcome: 'unknown' };
  const { outcome, after } = await phone.perform((scene) => ({
    ...tapPlan(phone, { row: iconNamed(name, scene), tier: 'label' }, scene),
    verb: 'Open',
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
