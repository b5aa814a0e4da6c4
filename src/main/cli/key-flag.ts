import { Option } from 'commander';
import { KEY_VARIABLE } from '../secrets/key-token.ts';

export const keyOption = (): Option => new Option('--key <token>', 'from `tapwarden key add`').env(KEY_VARIABLE);
