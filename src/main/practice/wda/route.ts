import type { Phone } from '../model/phone.ts';
import type { Camera } from '../picture/camera.ts';
import type { Point } from '../ui/geometry.ts';
import { WdaError } from './errors.ts';
import type { Sessions } from './sessions.ts';
import type { Stalls } from './stalls.ts';

export type Body = Record<string, unknown>;

export interface Runner {
  phone: Phone;
  camera: Camera;
  sessions: Sessions;
  stalls: Stalls;
  version: string;
}

export interface Call extends Runner {
  body: Body;
  query: Record<string, string>;
  /** What the `:name` segments of the route matched, in order. */
  params: string[];
}

interface Address {
  method: string;
  pattern: RegExp;
  session: 'required' | 'optional' | 'never';
}

export interface ReadRoute extends Address {
  input: false;
  bypassesQueue: boolean;
  run: (call: Call) => unknown;
}

export interface InputRoute extends Address {
  input: true;
  /** Checks the request and returns the act, so that a fault or a recording can leave the act out. */
  prepare: (call: Call) => () => unknown;
}

export type Route = ReadRoute | InputRoute;

/** Parses `POST S/wda/tap`. `S` is the session prefix and `[S]` an optional one. */
function address(spec: string): Address {
  const [, method = '', prefix, path = ''] = /^(\w+) (S|\[S\])?(.*)$/.exec(spec) ?? [];
  const session = prefix === 'S' ? 'required' : prefix ? 'optional' : 'never';
  return { method, session, pattern: new RegExp(`^${path.replace(/:\w+/g, '([^/]+)')}/?$`, 'i') };
}

export function queued(spec: string, run: ReadRoute['run']): ReadRoute {
  return { ...address(spec), input: false, bypassesQueue: false, run };
}

export function immediate(spec: string, run: ReadRoute['run']): ReadRoute {
  return { ...queued(spec, run), bypassesQueue: true };
}

export function input(spec: string, prepare: InputRoute['prepare']): InputRoute {
  return { ...address(spec), input: true, prepare };
}

export function isRecord(value: unknown): value is Body {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function numberIn(body: Body, key: string): number {
  const value = body[key];
  if (typeof value !== 'number') throw new WdaError('invalid argument', `'${key}' must be a number`);
  return value;
}

/** A gesture's point is measured from the corner of the app's window, while frames are the screen's. */
export function onScreen({ window }: Phone, x: number, y: number): Point {
  return { x: window.x + x, y: window.y + y };
}

export function stringIn(body: Body, key: string): string {
  const value = body[key];
  if (typeof value !== 'string') throw new WdaError('invalid argument', `'${key}' must be a string`);
  return value;
}
