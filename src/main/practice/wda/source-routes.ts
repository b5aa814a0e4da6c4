import type { Phone } from '../model/phone.ts';
import type { TreeNode } from '../model/tree.ts';
import { activeApp, activeTree } from './active-app.ts';
import { WdaError } from './errors.ts';
import { type Call, queued, type Route } from './route.ts';
import { type SourceOptions, toJson, toXml } from './source-formats.ts';

const DEEPEST_SNAPSHOT = 62;

function cutAtDepth(node: TreeNode, maxDepth: number, depth: number): void {
  if (depth > DEEPEST_SNAPSHOT) {
    throw new WdaError('unknown error', 'Error kAXErrorIllegalArgument getting snapshot for element');
  }
  if (depth >= maxDepth) node.children = [];
  for (const child of node.children) cutAtDepth(child, maxDepth, depth + 1);
}

function isBetweenScreens({ quirks, transition }: Phone): boolean {
  // The first read counts even if it waited, so that the fault shows at any speed.
  const firstRead = quirks.treeIsBetweenScreens;
  quirks.treeIsBetweenScreens = false;
  return quirks.emptyTreeDuringTransitions && (firstRead || (transition?.endsAt ?? 0) > performance.now());
}

async function waitForTree({ phone, stalls, sessions }: Call, coolOff: boolean): Promise<void> {
  const { quirks } = phone;
  const afterHomeMs = quirks.homeJustPressed ? quirks.stallAfterHomeMs : 0;
  quirks.homeJustPressed = false;
  await stalls.while(() => quirks.treeReads === 'hang');
  if (coolOff) {
    const giveUpAt = performance.now() + sessions.settings.animationCoolOffTimeout * 1000;
    const leftMs = (): number => Math.min(phone.animationLeftMs, giveUpAt - performance.now());
    while (leftMs() > 0) await stalls.sleep(leftMs());
  }
  await stalls.sleep(phone.latency.readMs + quirks.slowTreeReadMs + afterHomeMs);
  if (quirks.treeReads === 'fail') {
    throw new WdaError('unknown error', 'Error kAXErrorServerNotFound getting snapshot for element');
  }
}

async function source(call: Call): Promise<unknown> {
  const { phone, query, sessions } = call;
  const format = query.format?.toLowerCase() ?? 'xml';
  if (format !== 'xml' && format !== 'json') {
    throw new WdaError('invalid argument', `Unknown source format '${format}'. The practice phone has xml and json`);
  }
  const excluded = new Set(query.excluded_attributes?.split(','));
  if (!excluded.has('visible'))
    await call.stalls.sleep((phone.latency.visibilityMs ?? 0) + phone.quirks.slowVisibilityMs);
  await waitForTree(call, format === 'xml');
  const root = activeTree(phone);
  if (!phone.recording) cutAtDepth(root, isBetweenScreens(phone) ? 0 : sessions.settings.snapshotMaxDepth, 0);
  const { bundleId, pid: processId } = activeApp(phone);
  const options: SourceOptions = { excluded, bundleId, processId, scope: query.scope };
  return format === 'xml' ? toXml(root, options) : toJson(root, options);
}

export const SOURCE_ROUTES: Route[] = [queued('GET [S]/source', source)];
