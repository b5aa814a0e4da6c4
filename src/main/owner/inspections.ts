import { centreOf } from '../../preload/contract/geometry.ts';
import type { Inspection, NodeDetails, TreeRead } from '../../preload/contract/inspector.ts';
import type { Fleet } from '../phones/fleet.ts';
import { type Concern, consequenceOf } from '../policy/concern.ts';
import type { Config } from '../policy/policy.ts';
import { FULL_REACH, isInScope, outOfScope } from '../policy/scope.ts';
import { randomToken } from '../random-token.ts';
import { formatScreen } from '../screen/format.ts';
import { listScreen, refusalToList } from '../screen/listing.ts';
import { locatorsFor } from '../screen/locators.ts';
import type { UiNode } from '../screen/node.ts';
import { parsePageSource } from '../screen/page-source.ts';
import type { Row } from '../screen/row.ts';
import { readScreen, type Screen } from '../screen/screen.ts';
import { filterRows } from '../screen/selector.ts';
import { rawRow, type Scene } from '../session/output/snapshots.ts';
import { parseArguments } from '../tools/arguments.ts';
import { joinLines } from '../tools/reply.ts';
import { selectorSchema } from '../tools/targets/target.ts';

const MOST_KEPT = 8;

/** The owner's view of a tree: every node, unredacted but for secrets, beside what an agent would get. */
export class Inspections {
  private readonly scenes = new Map<string, Scene>();

  constructor(
    private readonly fleet: Fleet,
    private readonly config: Config,
  ) {}

  async ofPhone(phone: string, read: TreeRead): Promise<Inspection> {
    const { owner, identity } = this.fleet.named(phone);
    const patience = AbortSignal.timeout(this.config.settings.timing.call_limit_s * 1000);
    return this.open(await owner.view.screen(read, patience), identity.simulated);
  }

  ofSource(pageSource: string): Inspection {
    return this.open(readScreen(parsePageSource(pageSource)), false);
  }

  private open(raw: Screen, simulated: boolean): Inspection {
    const { redactor, gate, settings } = this.config.policy;
    const id = randomToken(4);
    const scene = { raw, view: redactor.screen(raw) };
    this.scenes.set(id, scene);
    for (const old of [...this.scenes.keys()].slice(0, -MOST_KEPT)) this.scenes.delete(old);

    const rowOf = new Map(
      raw.rows.flatMap((row) => (row.minor ? [] : row.nodes.map((node) => [node, row.index] as const))),
    );
    const listing = listScreen(scene.view, (row) => gate.judgeRow(rawRow(scene, row), raw) !== undefined);
    const refusal = isInScope(raw.app, settings, FULL_REACH)
      ? refusalToList(scene.view)
      : outOfScope(raw.app, FULL_REACH);
    return {
      id,

      size: raw.size,
      agentText: refusal
        ? `${refusal.code}: ${refusal.message}`
        : joinLines(formatScreen({ ...listing, snapshot: id }), simulated),
      nodes: raw.source.nodes.map((node) => this.describe(node, raw, rowOf.get(node))),
    };
  }

  details(inspection: string, nodeId: number): NodeDetails {
    const scene = this.scene(inspection);
    const row = scene.view.rows.find(({ nodes }) => nodes.some((node) => node.order === nodeId));
    const concern = row
      ? this.config.policy.gate.judgeRow(rawRow(scene, row), scene.raw)
      : this.judgeTapOn(nodeId, scene.raw);
    const locators = row ? locatorsFor(row, scene.view) : [];
    return {
      asks: concern && { consequence: consequenceOf(concern), setting: concern.setting },
      selectors: locators.map(({ selector, matches }) => ({ selector: { ...selector }, matches })),
    };
  }

  /** The ids of the nodes that lead the matching rows. Throws when the selector is not valid. */
  trySelector(inspection: string, given: unknown): number[] {
    const rows = filterRows(this.scene(inspection).view, { selector: parseArguments(selectorSchema, given) });
    return rows.map((row: Row) => (row.nodes.find((node) => node.kind === row.kind) ?? row.anchor).order);
  }

  /** An agent can still tap what has no row, such as the keyboard's Send key. */
  private judgeTapOn(nodeId: number, screen: Screen): Concern | undefined {
    const node = screen.source.nodes.find(({ order }) => order === nodeId);
    if (!node || !screen.shown.has(node)) return undefined;
    return this.config.policy.gate.judge({ inputs: [{ type: 'tap', at: centreOf(node.rect) }] }, screen)[0];
  }

  private scene(inspection: string): Scene {
    const scene = this.scenes.get(inspection);
    if (!scene) throw new Error('That tree is no longer kept. Read the screen again.');
    return scene;
  }

  private describe(node: UiNode, screen: Screen, row: number | undefined): Inspection['nodes'][number] {
    const { secrets } = this.config.policy.redactor;
    const hidesValue = node.kind === 'SecureTextField' || secrets.isHeldBy(node, screen.app);
    const scrub = (text: string | undefined): string | undefined => text && secrets.scrub(text);
    const attributes = Object.entries(node.attributes).filter(([name]) => !(hidesValue && name === 'value'));
    return {
      id: node.order,
      parent: node.parent?.order,
      depth: node.depth,
      kind: node.kind,
      label: scrub(node.label),
      identifier: scrub(node.identifier),
      value: hidesValue ? undefined : scrub(node.value),
      rect: node.rect,
      visible: screen.shown.has(node),
      attributes: Object.fromEntries(attributes.map(([name, text]) => [name, secrets.scrub(text)])),
      row,
    };
  }
}
