import { covered, occurrencesOf } from '../../policy/spans.ts';
import { randomToken } from '../../random-token.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';

/** One read, as it is and as an agent may see it. A row has the same `position` in both. */
export interface Scene {
  raw: Screen;
  view: Screen;
}

const MOST_KEPT = 64;
/** Kept however large, so that an index outlives a second look at a huge screen. */
const FEWEST_KEPT = 3;
const MOST_NODES_KEPT = 12_000;
const MOST_CLIENTS = 64;

interface ClientHistory {
  latest?: string;
  /** For each index, the last snapshot in which this client was shown it. */
  refs: Map<number, string>;
}

/** The reads that indexes refer to. */
export class Snapshots {
  private readonly scenes = new Map<string, Scene>();
  private readonly clients = new Map<string, ClientHistory>();

  /** `isScreen` is false for a few rows quoted in an error, which later changes are not measured from. */
  add(clientId: string, scene: Scene, shown: Pick<Row, 'index'>[], isScreen = true): string {
    let token = randomToken(4);
    while (this.scenes.has(token)) token = randomToken(4);
    this.scenes.set(token, scene);
    const history: ClientHistory = this.clients.get(clientId) ?? { refs: new Map() };
    if (isScreen) history.latest = token;
    for (const row of shown) history.refs.set(row.index, token);
    this.clients.delete(clientId);
    this.clients.set(clientId, history);
    this.forgetOldest();
    return token;
  }

  get(token: string | undefined): Scene | undefined {
    return this.scenes.get(token ?? '');
  }

  latest(clientId: string): Scene | undefined {
    return this.get(this.clients.get(clientId)?.latest);
  }

  lastShowing(clientId: string, index: number): Scene | undefined {
    return this.get(this.clients.get(clientId)?.refs.get(index));
  }

  clear(): void {
    this.scenes.clear();
    this.clients.clear();
  }

  private forgetOldest(): void {
    let nodes = [...this.scenes.values()].reduce((sum, scene) => sum + scene.raw.source.nodes.length, 0);
    for (const [token, scene] of this.scenes) {
      if (this.scenes.size <= FEWEST_KEPT || (this.scenes.size <= MOST_KEPT && nodes <= MOST_NODES_KEPT)) break;
      nodes -= scene.raw.source.nodes.length;
      this.scenes.delete(token);
    }
    const [oldest] = this.clients.keys();
    if (oldest && this.clients.size > MOST_CLIENTS) this.clients.delete(oldest);
  }
}

export function rawRow({ raw }: Scene, row: Row): Row {
  return raw.rows[row.position] ?? row;
}

/** A text made from a scene's raw rows, with each part that the view hides as the view has it. */
export function asViewed(text: string | undefined, scene: Scene): string | undefined {
  const hidden = scene.view.rows.flatMap((row) => {
    const raw = rawRow(scene, row);
    return (['label', 'value'] as const).flatMap((key) =>
      raw[key] === row[key] ? [] : { raw: raw[key] ?? '', mark: row[key] ?? '' },
    );
  });
  return (
    text &&
    covered(
      text,
      hidden.flatMap(({ raw, mark }) => occurrencesOf(raw, text).map((span) => ({ ...span, mark }))),
    )
  );
}
