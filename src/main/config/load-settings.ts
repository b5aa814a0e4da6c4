import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import dotenv from 'dotenv';
import { addVariables, type Environment } from './environment-settings.ts';
import { misnamedApps } from './misnamed-apps.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import type { Settings } from './settings.ts';
import { parseToml, readSettingsText, SettingsError } from './settings-files.ts';
import { SettingsLayers } from './settings-layers.ts';

export interface SettingsSources {
  home: string;
  /** Read in place of the state folder's config.toml, and must exist. */
  configFile?: string;
  env: Environment;
  checkoutRoot?: string;
}

export interface LoadedSettings {
  values: Settings;
  /** The variable, with its .env file if it has one, that outranks the settings file for a dotted key. */
  overridden: Record<string, string>;
  file: string;
  warnings: string[];
  /** The environment over the .env files. It holds secrets. */
  environment: Environment;
  /** What the settings file held. */
  text: string;
  /** The settings that another text of that file would give. The environment and the .env files stay as they were. */
  withText(text: string): LoadedSettings;
}

export function loadSettings({ home, configFile, env, checkoutRoot }: SettingsSources): LoadedSettings {
  const file = resolve(configFile ?? join(home, 'config.toml'));
  const text = readSettingsText(file);
  if (text === undefined && configFile !== undefined) throw new SettingsError(`${file}: no such settings file.`);
  const envFiles = [checkoutRoot ?? home, home].map((folder) => join(folder, '.env'));
  return merged(file, text ?? '', new Map(envFiles.map((each) => [each, readSettingsText(each) ?? ''])), env);
}

function merged(file: string, text: string, envFiles: Map<string, string>, env: Environment): LoadedSettings {
  const layers = new SettingsLayers();
  layers.add(parseToml(text, file), file);
  const overridden: Record<string, string> = {};
  const environment: Environment = {};
  for (const [envFile, envText] of envFiles) {
    const variables = variablesIn(envText, envFile, layers);
    Object.assign(overridden, addVariables(layers, variables, envFile));
    Object.assign(environment, variables);
  }
  Object.assign(overridden, addVariables(layers, env));
  for (const [name, value] of Object.entries(env)) environment[name] = value || (environment[name] ?? value);
  const values = layers.settings();
  const misnamed = misnamedApps(values).map(
    ({ key, entry }) =>
      `${overridden[key] ?? file}: “${entry}” in ${key} cannot be a bundle id, so it matches no app. One looks like com.apple.MobileSMS.`,
  );
  const warnings = [...layers.warnings, ...misnamed];
  return {
    values,
    overridden,
    file,
    warnings,
    environment,
    text,
    withText: (other) => merged(file, other, envFiles, env),
  };
}

function variablesIn(text: string, file: string, layers: SettingsLayers): Environment {
  const variables = dotenv.parse(text);
  // dotenv drops a line that it cannot read, and the line may have been a safety rule.
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const name = /^\s*(?:(?:export|set)\s+)?(IOS_MCP_[\w.-]+)/i.exec(line)?.[1];
    if (name && !(name in variables)) layers.refuse(`${file}, line ${index + 1}`, `write it as ${name}=value.`);
  }
  return variables;
}

/** The package's root if it holds the sources, which an installed or packaged copy does not. */
export function sourceCheckoutRoot(root: string = PACKAGE_ROOT): string | undefined {
  return existsSync(join(root, 'src', 'main', 'config', 'load-settings.ts')) ? root : undefined;
}
