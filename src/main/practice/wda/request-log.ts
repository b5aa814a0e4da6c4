import type { ReceivedRequest } from '../types.ts';

const REQUESTS_KEPT = 20_000;

export interface RequestCounts {
  requests: number;
  inputs: number;
  treeReads: number;
  /** Requests that take a snapshot, tree reads and touches among them. */
  snapshots: number;
}

export type InputListener = (request: ReceivedRequest) => void;

function keep(list: ReceivedRequest[], request: ReceivedRequest): void {
  if (list.push(request) > REQUESTS_KEPT) list.shift();
}

/** The latest requests, and counts of all of them. */
export class RequestLog {
  readonly received: ReceivedRequest[] = [];
  readonly inputs: ReceivedRequest[] = [];
  readonly counts: RequestCounts = { requests: 0, inputs: 0, treeReads: 0, snapshots: 0 };
  readonly inputListeners: Set<InputListener> = new Set();

  arrived(request: ReceivedRequest): void {
    keep(this.received, request);
    this.counts.requests++;
    if (request.snapshots) this.counts.snapshots++;
    if (request.path === '/source') this.counts.treeReads++;
  }

  acted(request: ReceivedRequest): void {
    request.acted = true;
    if (!request.input) return;
    keep(this.inputs, request);
    this.counts.inputs++;
    for (const listener of this.inputListeners) listener(request);
  }
}
