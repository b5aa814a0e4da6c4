import { Command, InvalidArgumentError, Option } from 'commander';
import { CAPABILITIES_FORM, parseCapabilities } from '../../preload/contract/capabilities.ts';
import { faultOfLabFlags } from '../config/instances.ts';
import type { HostOptions } from '../host/host.ts';

const port = wholeNumber(65_535, 'A port is a number from 0 to 65535.');

export function withHostFlags(command: Command): Command {
  // An InvalidArgumentError would repeat the text, with any key that it holds.
  const capabilities = (text: string): Record<string, unknown> =>
    parseCapabilities(text) ?? command.error(`error: option '--capabilities' is invalid. ${CAPABILITIES_FORM}`);
  return command
    .addOption(
      new Option('--wda <url>', 'drive the WebDriverAgent at this address')
        .argParser(httpUrl)
        .conflicts(['appium', 'device', 'practice', 'recording']),
    )
    .addOption(
      new Option('--appium <url>', 'take a phone from this Appium server or Selenium Grid').conflicts([
        'device',
        'practice',
        'recording',
      ]),
    )
    .option('--capabilities <json>', 'which phone to ask it for, as a JSON object', capabilities)
    .option('--credentials <secret>', 'the name of the secret that holds its login, as user:key', filled)
    .addOption(new Option('--mjpeg <url>', 'the phone’s picture stream, usually on port 9100').argParser(httpUrl))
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

export function hostOptionsOf(flags: HostOptions): HostOptions {
  const { wda, mjpeg, appium, capabilities, credentials, device, practice, recording, config, port } = flags;
  if (mjpeg && !wda && !appium) throw new Error('--mjpeg needs --wda or --appium.');
  if (capabilities && !appium) throw new Error('--capabilities needs --appium.');
  if (credentials && !appium) throw new Error('--credentials needs --appium.');
  // Commander would repeat the text in its error, with any key that it holds.
  const fault = appium !== undefined && faultOfLabFlags({ appium, credentials });
  if (fault) throw new Error(fault);
  return { wda, mjpeg, appium, capabilities, credentials, device, practice, recording, config, port };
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

export function wholeNumber(most: number, advice: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(advice);
  };
}
