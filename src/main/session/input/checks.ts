import { contains } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { settingConcern, veto } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import { isInScope, outOfScope, withoutTask } from '../../policy/scope.ts';
import { closest, isField } from '../../screen/node.ts';
import type { Screen } from '../../screen/screen.ts';
import { closesSheet } from '../../screen/sheets.ts';
import type { Vision } from '../../vision/vision.ts';
import { until } from '../../waiting.ts';
import type { Observer } from '../observe/observer.ts';
import type { OtherApps } from '../output/other-apps.ts';
import type { ScreenGuard } from '../screen-guard.ts';
import type { Adviser } from './adviser.ts';
import type { Check } from './judge.ts';
import { isWayOut } from './plan.ts';
import { alertPresent } from './refusals.ts';
import { secretCheck } from './secret-check.ts';
import { siteCheck } from './site-check.ts';

interface Means {
  config: Config;
  guard: ScreenGuard | undefined;
  adviser: Adviser | undefined;
  otherApps: Pick<OtherApps, 'refusalToTap'>;
  observer: Pick<Observer, 'screenshot'>;
  vision: Vision;
}

/** What every plan is put to, in order. */
export function checksWith(means: Means): Check[] {
  const { config } = means;
  return [
    destinationCheck(config),
    guardCheck(means),
    alertCheck,
    gateCheck(config),
    siteCheck(config),
    secretCheck(config),
    denialCheck(config),
    (judged, signal) => means.adviser?.check(judged, signal) ?? [],
  ];
}

function destinationCheck(config: Config): Check {
  return ({ plan: { leadsTo }, origin: { caller } }) => {
    // Leaving a task is for a person to decide.
    const reach = withoutTask(caller.reach);
    const isBarred = leadsTo !== undefined && !isInScope(leadsTo ?? undefined, config.policy.settings, reach);
    return isBarred ? [veto('impossible', outOfScope(leadsTo ?? undefined, reach))] : [];
  };
}

function guardCheck({ guard, otherApps, observer, vision }: Means): Check {
  return async ({ plan, origin, observation: { screen } }, signal) => {
    let refusal = guard?.refusalToSend(plan.inputs) ?? otherApps.refusalToTap(plan.inputs, screen, origin.caller.reach);
    if (!refusal && !isWayOut(plan) && guard?.needsPicture(screen))
      refusal = await until(guard.refusalOfPicture(await observer.screenshot(signal), screen.size, vision), signal);
    return refusal ? [veto('impossible', refusal)] : [];
  };
}

const alertCheck: Check = ({ plan, scene, observation: { screen } }) =>
  !screen.alert || plan.inputs.every((input) => worksUnderAlert(input, screen))
    ? []
    : [veto('impossible', alertPresent(scene))];

function gateCheck(config: Config): Check {
  return ({ stakes }) => config.policy.gate.concerns(stakes, stakes.screen);
}

/** After a no, everything that the caller does in that app asks, so that it cannot try another way to the same end. */
function denialCheck(config: Config): Check {
  return ({
    origin: { caller, phone },
    stakes: {
      screen: { app },
    },
  }) => {
    const setting = config.policy.settings.enabled && caller.cautionIn({ phone: phone.name, app })?.setting;
    return setting ? [settingConcern('after_denial', setting, 'the last request in this app was denied', app)] : [];
  };
}

function worksUnderAlert(input: Input, screen: Screen): boolean {
  if (input.type === 'alert' || input.type === 'button' || input.type === 'launch') return true;
  if (input.type === 'tap' && closesSheet(input.at, screen)) return true;
  const fields = screen.rows.filter((row) => isField(row) && closest(row.anchor, (node) => node.kind === 'Alert'));
  if (input.type === 'tap') return fields.some((field) => contains(field.rect, input.at));
  return fields.length > 0 && (input.type === 'keys' || input.type === 'clear');
}
