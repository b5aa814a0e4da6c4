import { readFileSync } from 'node:fs';
import { parse, TomlError, type TomlTable } from 'smol-toml';

/** A fault in the owner's settings. Its message is complete, and needs no stack trace. */
export class SettingsError extends Error {
  override name = 'SettingsError';
}

/** The text of a settings file, or undefined if there is none. */
export function readSettingsText(file: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    const cause = code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? 'not UTF-8 text. Save it as UTF-8.' : message;
    throw new SettingsError(`${file}: ${cause}`);
  }
}

export function parseToml(text: string, file: string): TomlTable {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // Text copied from a web page can hold one, and it looks like any other space.
    const hasNoBreakSpace = text.split('\n')[error.line - 1]?.includes('\u00a0');
    const advice = hasNoBreakSpace ? '\nThat line holds a no-break space. Type its spaces again.' : '';
    throw new SettingsError(`${file}, line ${error.line}: ${error.message.trimEnd()}${advice}`);
  }
}
