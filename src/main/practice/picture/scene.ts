import { compose } from '../model/compose.ts';
import { eased } from '../model/glide.ts';
import type { Phone, Transition } from '../model/phone.ts';
import { alertView } from '../ui/alert.ts';
import { at, bottom, intersection, isEmpty, type Rect } from '../ui/geometry.ts';
import { systemChrome } from '../ui/system.ts';
import { backToFront, type View } from '../ui/view.ts';
import { box, clipped, type Shape } from './shapes.ts';
import { wireframe } from './wireframe.ts';

const BLINK_MS = 150;

function shapesOf(view: View, window: Rect): Shape[] {
  if (isEmpty(intersection(view.rect, window))) return [];
  const inner = backToFront(view).flatMap((child) => shapesOf(child, window));
  return [...(view.paint ?? []), ...(view.clips ? [clipped(view.rect, inner)] : inner)];
}

/** The app in front with its keyboard and alert: the part of the picture that a transition moves. */
export function appShapes(phone: Phone): Shape[] {
  return shapesOf(compose(phone), phone.window);
}

function shade(window: Rect, strength: number): Shape {
  return box(window, `rgba(0,0,0,${strength.toFixed(3)})`);
}

function slide(under: Shape[], over: Shape[], shown: number, window: Rect): Shape[] {
  return [
    { shape: 'group', shapes: under, shiftX: -shown * window.width * 0.3 },
    shade(window, shown * 0.12),
    { ...clipped(window, over), shiftX: (1 - shown) * window.width },
  ];
}

function zoom(under: Shape[], over: Shape[], shown: number, window: Rect): Shape[] {
  return [...under, shade(window, shown * 0.4), { ...clipped(window, over, 48), zoom: Math.max(0.01, shown) }];
}

function midTransition({ motion, from, startedAt, endsAt }: Transition, to: Shape[], window: Rect): Shape[] {
  const progress = eased(startedAt, endsAt);
  switch (motion) {
    case 'push':
      return slide(from, to, progress, window);
    case 'pop':
      return slide(to, from, 1 - progress, window);
    case 'open':
      return zoom(from, to, progress, window);
    case 'close':
      return zoom(to, from, 1 - progress, window);
  }
}

function videoFrame(window: Rect): Shape[] {
  const tick = Math.floor(performance.now() / 16);
  const player = at(window.width - 176, window.height * 0.45, 160, 90);
  return [
    box(player, [`hsl(${(tick * 7) % 360},80%,60%)`, `hsl(${(tick * 3) % 360},70%,${20 + (tick % 41)}%)`], 12),
    box(at(player.x + 10, bottom(player) - 14, 1 + (tick % 139), 4), '#ffffff', 2),
  ];
}

function badge(window: Rect): Shape[] {
  const isLit = Math.floor(performance.now() / BLINK_MS) % 2 === 0;
  return isLit ? [box(at(window.width - 64, window.height * 0.4, 40, 40), '#d70015', 20)] : [];
}

/** Everything on the glass at this instant. */
export function scene(phone: Phone): Shape[] {
  const { window, transition, systemAlert } = phone;
  if (phone.quirks.blankCapture) return [];
  const video = phone.quirks.loopingVideo ? videoFrame(window) : [];
  if (phone.recording) return [...wireframe(phone.recording, window), ...video];
  const app = appShapes(phone);
  return [
    ...(transition && transition.endsAt > performance.now() ? midTransition(transition, app, window) : app),
    ...video,
    ...(phone.quirks.blinkingBadge ? badge(window) : []),
    ...systemChrome(phone.ui()),
    ...(systemAlert && !phone.quirks.systemAlert.undrawn ? shapesOf(alertView(phone.ui(), systemAlert), window) : []),
  ];
}
