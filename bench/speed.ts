// Times a whole read, and a halt under load. docs/benchmarks.md gives the method.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatElements } from '@mobilenext/mobile-mcp/lib/format-elements.js';
import { WebDriverAgent } from '@mobilenext/mobile-mcp/lib/webdriver-agent.js';
import { BUNDLE, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { connectOverHttp, startServe } from '../testing/cli.ts';
import { startRig, temporaryFolder } from '../testing/rig.ts';
import { listSources, startCannedWda } from './canned-wda.ts';
import { describeMachine, percentile, report, timed } from './report.ts';

const HALTS = 10;
/** Ten times the nodes take 10 times as long if the work is linear, and 100 if it is quadratic. This lies midway by ratio. */
const MOST_GROWTH = 30;

/** The two readers take turns, so that any load on the machine falls on both. */
async function medianReads(nodes: number, rounds: number) {
  const wda = await startCannedWda(...listSources(nodes));
  const rig = await startRig({ config: { instances: { canned: { wda: wda.url } } } });
  const peer = new WebDriverAgent('127.0.0.1', wda.port);
  const times = { ours: [] as number[], peer: [] as number[] };
  for (let round = 0; round < 2 * rounds; round++) {
    times.ours.push(await timed(() => rig.must('elements', { instance: 'canned' })));
    times.peer.push(await timed(async () => formatElements(await peer.getElementsOnScreen(), 'text')));
  }
  await rig.close();
  wda.close();
  return { ours: percentile(times.ours.slice(rounds), 0.5), peer: percentile(times.peer.slice(rounds), 0.5) };
}

/** Each halt is of a new host, with one phone hung on an input and another in the middle of OCR. */
async function haltUnderLoad(): Promise<number> {
  const home = temporaryFolder();
  const [hung, drawn] = await Promise.all([startPracticePhone(), startPracticePhone()]);
  drawn.open(BUNDLE.game);
  const env = { IOS_MCP_INSTANCES: JSON.stringify({ drawn: { wda: drawn.wdaUrl } }) };
  const serve = await startServe(home, ['--wda', hung.wdaUrl, '--mjpeg', hung.mjpegUrl], { env });
  const agent = await connectOverHttp(home);
  const ocr = () => agent.call('elements', { instance: 'drawn', ocr: 'force' });
  await ocr();
  hung.faults.hang();
  const stuck = agent.call('press', { name: 'home' });
  const reading = Promise.all([ocr(), ocr(), ocr()]);
  await sleep(400);
  const ms = await timed(() => agent.must('halt'));
  await Promise.all([stuck, reading]);
  await serve.stop();
  await Promise.all([hung.close(), drawn.close()]);
  rmSync(home, { recursive: true });
  return ms;
}

console.log(describeMachine());
const small = await medianReads(500, 150);
const large = await medianReads(5000, 25);
report('500 nodes, mobile-mcp', small.peer, 'ms');
report('500 nodes, phone_elements', small.ours, 'ms');
report('  against mobile-mcp', small.ours / small.peer, 'x');
report('5,000 nodes, phone_elements', large.ours, 'ms');
report('  against 500 nodes', large.ours / small.ours, 'x', { most: MOST_GROWTH });
if (!process.argv.includes('reads')) {
  const halts: number[] = [];
  for (let round = 0; round < HALTS; round++) halts.push(await haltUnderLoad());
  report('Halt under load, median', percentile(halts, 0.5), 'ms', { most: 50 });
  report(`Halt under load, slowest of ${HALTS}`, Math.max(...halts), 'ms');
}
