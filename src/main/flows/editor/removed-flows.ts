import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { FlowsView } from '../../../preload/contract/flow.ts';
import { randomToken } from '../../random-token.ts';
import { type Drafts, isBlank } from '../drafts.ts';
import { bundleOf } from '../includes.ts';
import type { FlowStore } from '../store.ts';

/** Deletes flows, and holds them until Quit, so that they can be brought back. */
export class RemovedFlows {
  private readonly held = new Map<string, { name: string; restore(): void }>();

  constructor(
    private readonly drafts: Drafts,
    private readonly store: FlowStore,
  ) {}

  list(): FlowsView['removed'] {
    return [...this.held].map(([id, { name }]) => ({ id, name }));
  }

  /** The names of the saved flows that include this file, even through another. */
  includersOf(file: string): string[] {
    const others = this.store.list().filter((each) => each.flow && each.file !== file);
    return others.flatMap((each) =>
      Object.hasOwn(bundleOf(this.store.loadFile(each.file)), file) ? (each.flow?.name ?? []) : [],
    );
  }

  /** Takes its file, if it has one, and its unsaved changes. */
  remove(key: string): void {
    const { name = key, file, unsaved } = this.drafts.list().find((each) => each.key === key) ?? {};
    const changes = unsaved ? this.drafts.state(key) : undefined;
    const saved = file === undefined ? undefined : { bytes: readFileSync(file), mode: statSync(file).mode };
    if (file) this.store.remove(file);
    this.drafts.discard(key);
    if (!saved && changes && isBlank(changes)) return;
    const restore = (): void => {
      if (saved && existsSync(key)) throw new Error(`There is another ${basename(key)} now. Move it away first.`);
      if (saved) writeFileSync(key, saved.bytes, { flag: 'wx', mode: saved.mode });
      if (changes) this.drafts.put(key, changes);
    };
    this.held.set(randomToken(4), { name, restore });
  }

  bringBack(id: string): void {
    this.held.get(id)?.restore();
    this.held.delete(id);
  }
}
