import { connect } from 'node:net';
import { type PracticeOptions, type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { centre, type Point, type Rect } from '../src/main/practice/ui/geometry.ts';

export interface WdaReply {
  status: number;
  value: unknown;
}

export interface SourceNode {
  type: string;
  name: string | null;
  label: string | null;
  value: string | null;
  rect: Rect;
  isVisible?: string;
  isEnabled?: string;
  children?: SourceNode[];
}

function flatten(node: SourceNode): SourceNode[] {
  return [node, ...(node.children ?? []).flatMap(flatten)];
}

/** A minimal WebDriverAgent client for this folder's tests, which may import nothing from the rest. */
export class TestDriver {
  readonly phone: PracticePhone;
  sessionId = '';

  private constructor(phone: PracticePhone) {
    this.phone = phone;
  }

  static async start(options: PracticeOptions = {}): Promise<TestDriver> {
    const still: PracticeOptions = { latency: { animationMs: 0 }, liveliness: { caret: false, clock: false } };
    const driver = new TestDriver(await startPracticePhone({ ...still, ...options }));
    await driver.openSession();
    return driver;
  }

  async openSession(): Promise<void> {
    const { value } = await this.send('POST', '/session', { capabilities: { alwaysMatch: {} } });
    this.sessionId = (value as { sessionId: string }).sessionId;
  }

  /** A path that starts with `S` gets the session prefix. */
  async send(method: string, path: string, body?: unknown): Promise<WdaReply> {
    const url = this.phone.wdaUrl + path.replace(/^S/, `/session/${this.sessionId}`);
    const response = await fetch(url, { method, body: body === undefined ? undefined : JSON.stringify(body) });
    return { status: response.status, value: ((await response.json()) as { value: unknown }).value };
  }

  async get(path: string): Promise<unknown> {
    return (await this.send('GET', `S${path}`)).value;
  }

  post(path: string, body: unknown = {}): Promise<WdaReply> {
    return this.send('POST', `S${path}`, body);
  }

  async nodes(): Promise<SourceNode[]> {
    return flatten((await this.get('/source?format=json')) as SourceNode);
  }

  async labels(): Promise<string[]> {
    return (await this.nodes()).flatMap((node) => (node.isVisible === '1' && node.label) || []);
  }

  async find(name: string, type?: string): Promise<SourceNode> {
    const named = (await this.nodes()).filter((node) => node.name === name || node.label === name);
    const found = named.find((node) => (type ? node.type === type : !/Application|NavigationBar/.test(node.type)));
    if (!found) throw new Error(`Nothing on the screen is called ${name}`);
    return found;
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) await this.post('/wda/tap', centre((await this.find(name)).rect));
  }

  async type(text: string): Promise<void> {
    await this.post('/wda/keys', { value: [text] });
  }

  /** The finger rests before it lifts, so a list moves just that far. */
  async drag({ x, y }: Point, dx: number, dy: number, duration: number = 0.1): Promise<void> {
    const path = { fromX: x, fromY: y, toX: x + dx, toY: y + dy };
    await this.post('/wda/pressAndDragWithVelocity', {
      ...path,
      pressDuration: duration,
      velocity: 500,
      holdDuration: 0.5,
    });
  }

  /** The path of the first match, such as `/element/ID`. */
  async element(using: string, value: string): Promise<string> {
    return `/element/${((await this.post('/element', { using, value })).value as { ELEMENT: string }).ELEMENT}`;
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(String(await this.get('/screenshot')), 'base64');
  }

  /** Fewer than `count` if the stream ends first. */
  async frames(count: number): Promise<Buffer[]> {
    const { hostname, port } = new URL(this.phone.mjpegUrl);
    const socket = connect(Number(port), hostname);
    socket.write('x');
    const frames: Buffer[] = [];
    let unread = Buffer.alloc(0);
    for await (const chunk of socket) {
      unread = Buffer.concat([unread, chunk]);
      for (;;) {
        const head = /Content-type: image\/jpeg\r\nContent-Length: (\d+)\r\n\r\n/.exec(unread.toString('latin1'));
        const start = head ? head.index + head[0].length : 0;
        const end = start + Number(head?.[1]);
        if (!head || unread.length < end) break;
        if (frames.push(unread.subarray(start, end)) === count) return frames;
        unread = unread.subarray(end);
      }
    }
    return frames;
  }
}
