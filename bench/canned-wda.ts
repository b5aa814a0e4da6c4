import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

interface Node {
  type: string;
  label?: string;
  value?: string;
  rect: { x: number; y: number; width: number; height: number };
  children: Node[];
}

const node = (
  type: string,
  [x, y, width, height]: number[],
  label?: string,
  value?: string,
  ...children: Node[]
): Node => ({
  type,
  label,
  value,
  rect: { x: x!, y: y!, width: width!, height: height! },
  children,
});

/** A settings list of five nodes to a row, most of it below the screen, as a long list is. */
function listOf(nodes: number): Node {
  const rows = Array.from({ length: (nodes - 5) / 5 }, (_, at) => {
    const [label, y] = [`Option number ${at}`, 100 + at * 44];
    const parts = [
      node('Image', [16, y + 8, 28, 28]),
      node('StaticText', [60, y + 12, 150, 20], label, label),
      node('Switch', [320, y + 6, 51, 31], label, '0'),
    ];
    return node('Cell', [0, y, 390, 44], label, '0', node('Other', [0, y, 390, 44], undefined, undefined, ...parts));
  });
  const screen = [0, 0, 390, 844];
  const bar = node(
    'NavigationBar',
    [0, 47, 390, 44],
    undefined,
    undefined,
    node('StaticText', [150, 58, 90, 21], 'Options'),
  );
  return node(
    'Application',
    screen,
    'Options',
    undefined,
    node('Window', screen, undefined, undefined, bar, node('Table', screen, undefined, undefined, ...rows)),
  );
}

function asXml({ type, label, value, rect, children }: Node): string {
  const tag = `XCUIElementType${type}`;
  const attributes = {
    type: tag,
    value,
    name: label,
    label,
    enabled: true,
    visible: rect.y < 844,
    ...rect,
    traits: '',
    bundleId: type === 'Application' ? 'com.example.list' : undefined,
  };
  const written = Object.entries(attributes).flatMap(([name, text]) =>
    text === undefined ? [] : ` ${name}="${text}"`,
  );
  return `<${tag}${written.join('')}>${children.map(asXml).join('\n')}</${tag}>`;
}

function asJson({ type, label = null!, value = null!, rect, children }: Node): object {
  const frame = `{{${rect.x}, ${rect.y}}, {${rect.width}, ${rect.height}}}`;
  const flags = { isEnabled: '1', isVisible: rect.y < 844 ? '1' : '0', isAccessible: '1', isFocused: '0' };
  return {
    type,
    rawIdentifier: null,
    name: label,
    label,
    value,
    rect,
    frame,
    nativeFrame: frame,
    traits: '',
    ...flags,
    children: children.length > 0 ? children.map(asJson) : undefined,
  };
}

/** The same list in both of WDA's formats. */
export function listSources(nodes: number): [xml: string, json: object] {
  const tree = listOf(nodes);
  return [asXml(tree), asJson(tree)];
}

/** A WDA whose answers are made beforehand, so that a reader's time holds none of a phone's. */
export async function startCannedWda(xml: string, json?: object) {
  const answers = Object.entries({
    'format=xml': xml,
    'format=json': json,
    '/wda/screen': { scale: 3 },
    '/wda/locked': false,
    '/apps/list': [{ bundleId: 'com.example.list' }],
    '/activeAppInfo': { bundleId: 'com.example.list' },
    '/window/size': { width: 390, height: 844 },
    '/alert': { error: 'no such alert', message: '' },
    '/': { sessionId: 'canned' },
  }).map(([part, value]) => ({ part, body: Buffer.from(JSON.stringify({ value })) }));
  const server = createServer(({ url = '' }, response) => {
    const { part, body } = answers.find((answer) => url.includes(answer.part))!;
    response.writeHead(part === '/alert' ? 404 : 200, { 'content-length': body.length }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
