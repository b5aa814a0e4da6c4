// Stands in for xcodebuild, xcrun, plutil and security. Its folder holds what it should pretend, and what it was asked.
import { spawn } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';

const [folder, tool, ...args] = process.argv.slice(2);
const { env } = process;
const state = JSON.parse(readFileSync(join(folder, 'state.json'), 'utf8'));
const note = (call) => appendFileSync(join(folder, 'calls.jsonl'), `${JSON.stringify(call)}\n`);
const print = (value) => console.log(JSON.stringify(value));
const stay = () => setInterval(() => undefined, 60_000);
note({ tool, args, env, pid: process.pid });

function forward(port, to) {
  createServer((near) => {
    const far = connect(to, '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      one.pipe(other);
      one.on('error', () => other.destroy());
    }
  }).listen(Number(port), '127.0.0.1');
}

function xcodebuild() {
  if (args[0] === '-version') return console.log('Xcode 16.4\nBuild version 16F6');
  console.log('CompileC FBWebServer.o');
  if (state.launch === 'empty') return;
  if (typeof state.launch === 'object') {
    console.error(`${state.launch.fails}\n** TEST BUILD FAILED **`);
    process.exitCode = 65;
    return;
  }
  // The real one has helpers of its own, which a signal to it alone would leave behind.
  note({ tool: 'helper', pid: spawn('sleep', ['600'], { stdio: 'ignore' }).pid });
  stay();
  if (state.launch === 'endless') return;
  console.log('** TEST BUILD SUCCEEDED **');
  const results = join(args[args.indexOf('-derivedDataPath') + 1], 'Logs', 'Test', `Test-${process.pid}.xcresult`);
  mkdirSync(results, { recursive: true });
  writeFileSync(join(results, 'StandardOutputAndStandardError.txt'), 'Type ...');
  if (args.includes(`id=${state.simulator.udid}`)) {
    forward(env.USE_PORT, state.ports.wda);
    forward(env.MJPEG_SERVER_PORT, state.ports.mjpeg);
    return;
  }
  writeFileSync(join(folder, 'runner'), '');
  process.on('SIGTERM', () => process.exit(0)).on('exit', () => rmSync(join(folder, 'runner'), { force: true }));
}

function xcrun() {
  const command = args.slice(0, 2).join(' ');
  if (command === 'simctl list')
    print({ devices: { 'com.apple.CoreSimulator.SimRuntime.iOS-17-5': [{ ...state.simulator, isAvailable: true }] } });
  if (command === 'simctl listapps') print(state.apps);
  if (command === 'simctl spawn') {
    console.log('Timestamp               Ty Process[PID:TID]');
    setInterval(() => console.log('2026-01-01 09:41:00.000 E  Shop[101:1a2b] [com.example.shop:net] timed out'), 100);
  }
  if (command === 'devicectl list') print({ result: { devices: state.paired } });
}

({
  xcodebuild,
  xcrun,
  // The stand-in for listapps prints JSON already.
  plutil: () => process.stdin.pipe(process.stdout),
  security: () => console.log('  1) 0123ABCD "Apple Development: Test (ABCDE12345)"'),
})[tool]();
