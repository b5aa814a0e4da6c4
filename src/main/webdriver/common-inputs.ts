import { HOME_SCREEN, type Input } from '../driver/input.ts';
import type { Act } from './delivery.ts';
import { type Command, post } from './link.ts';
import { pinchActions } from './w3c-actions.ts';

/** What WebDriver has no route for, by Appium's names. WDA takes the same arguments at routes of its own. */
export type Extension =
  | 'tap'
  | 'doubleTap'
  | 'touchAndHold'
  | 'dragFromToForDuration'
  | 'dragFromToWithVelocity'
  | 'pressButton'
  | 'activateApp'
  | 'terminateApp'
  | 'launchApp'
  | 'deepLink';

type CommonInput = Extract<Input, { type: 'tap' | 'turn' | 'drag' | 'button' | 'launch' | 'url' }>;

/** A drag that rests before it lifts, for as long as in WDA's own scrolling. Velocity is in points a second. */
const STOPPING_DRAG = { velocity: 1000, holdDuration: 0.5 };
const BRISK_DRAG = { velocity: 2500, holdDuration: 0.1 };

/** The inputs that WDA and Appium take alike, but for the names of their commands. */
export async function performCommon(
  input: CommonInput,
  act: Act,
  commandFor: (name: Extension, args: object) => Command,
): Promise<unknown> {
  const run = (name: Extension, args: object): Promise<unknown> => act(commandFor(name, args));
  switch (input.type) {
    case 'tap':
      if (input.holdSeconds) return run('touchAndHold', { ...input.at, duration: input.holdSeconds });
      return run(input.double ? 'doubleTap' : 'tap', input.at);
    case 'turn':
      return act(post('/orientation', { orientation: input.to.toUpperCase() }));
    case 'drag': {
      if (input.otherFinger) return act(post('/actions', pinchActions(input, input.otherFinger)));
      const { from, to, holdSeconds: duration } = input;
      const path = { fromX: from.x, fromY: from.y, toX: to.x, toY: to.y };
      if (!input.stops) return run('dragFromToForDuration', { ...path, duration });
      const pace = input.brisk ? BRISK_DRAG : STOPPING_DRAG;
      return run('dragFromToWithVelocity', { ...path, pressDuration: duration, ...pace });
    }
    case 'button':
      await run('pressButton', { name: input.name });
      // Otherwise the first read after Home can stall for a minute.
      return input.name === 'home' ? run('activateApp', { bundleId: HOME_SCREEN }) : undefined;
    case 'launch':
      if (input.fresh) await run('terminateApp', { bundleId: input.app });
      return run('launchApp', { bundleId: input.app, arguments: input.arguments, environment: input.environment });
    case 'url':
      return run('deepLink', { url: input.url });
  }
}
