import { Command, InvalidArgumentError, Option } from 'commander';
import type { HostOptions } from '../host/host.ts';

export function withHostFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--wda <url>', 'drive the WebDriverAgent at this address')
        .argParser(httpUrl)
        .conflicts(['device', 'practice', 'recording']),
    )
    .addOption(new Option('--mjpeg <url>', 'its picture stream, usually on port 9100').argParser(httpUrl))
    .addOption(
      new Option('--device <udid>', 'launch WebDriverAgent on this simulator or iPhone')
        .argParser(filled)
        .conflicts(['practice', 'recording']),
    )
    .addOption(new Option('--practice', 'use the built-in practice phone').conflicts('recording'))
    .option('--recording <file>', 'show one saved page source as a phone', filled)
    .option('--config <file>', 'read the settings from this file', filled)
    .option('--port <number>', 'port of the MCP endpoint; 0 picks a free one', port);
}

export function hostOptionsOf({ wda, mjpeg, device, practice, recording, config, port }: HostOptions): HostOptions {
  if (mjpeg && !wda) throw new Error('--mjpeg needs --wda.');
  return { wda, mjpeg, device, practice, recording, config, port };
}

/** For the window, whose arguments may also hold switches for Chromium. */
export function parseHostFlags(argv: string[]): HostOptions {
  const command = withHostFlags(new Command()).allowUnknownOption().allowExcessArguments().exitOverride();
  return hostOptionsOf(
    command
      .configureOutput({ writeErr: () => undefined })
      .parse(argv, { from: 'user' })
      .opts(),
  );
}

/** An unset shell variable gives an empty value, which must not mean another phone or other settings. */
export function filled(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It is empty.');
}

function httpUrl(text: string): string {
  if (URL.canParse(text) && new URL(text).protocol === 'http:') return text;
  throw new InvalidArgumentError('Write it as http://host:port.');
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}
