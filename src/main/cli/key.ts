import type { Command } from 'commander';
import type { AgentKey } from '../../preload/contract/keys.ts';
import { homeFolder } from '../config/home.ts';
import { savedPhoneIds } from '../config/instances.ts';
import { settingsFor } from '../host/host.ts';
import { keyAct } from '../keys/key-book.ts';
import { KeyStore } from '../keys/key-store.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import { logAct } from './log-act.ts';

interface AddFlags {
  phone?: string[];
  readOnly?: boolean;
}

export function addKey(program: Command): void {
  const key = program.command('key').description('give each agent a key that proves its name');
  const store = (): KeyStore => new KeyStore(homeFolder());

  key
    .command('add <name>')
    .description('make one, and print its token')
    .option('--phone <name>', 'limit it to this phone; may be repeated', (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option('--read-only', 'limit it to reading and halting')
    .action((name: string, { phone: phones, readOnly }: AddFlags) => {
      const saved = phones ? savedPhoneIds(settingsFor({}).values.instances) : [];
      const names = saved.length > 0 ? saved.map((phone) => phone.name) : [DEFAULT_PHONE];
      const unknown = phones?.find((phone) => !names.includes(phone));
      if (unknown !== undefined)
        throw new Error(`No phone is named “${unknown}”. The phones are: ${names.join(', ')}.`);
      console.log(store().add({ name, phones, readOnly }, saved));
      logAct(homeFolder(), keyAct('Made', { name, phones, readOnly }));
      console.error('Keep this token now. Only its hash is stored, so it cannot be shown again.');
      console.error(
        'Give it to `tapwarden mcp` or `tapwarden flow run` as TAPWARDEN_KEY, or send it over HTTP as a bearer token.',
      );
    });
  key
    .command('list')
    .description('list their names and limits')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: boolean }) => {
      const keys = store().list();
      console.log(json ? JSON.stringify(keys) : keys.map(describeKey).join('\n') || 'There are no keys.');
    });
  key
    .command('revoke <name>')
    .description('end one, at once')
    .action((wanted: string) => {
      const name = store().revoke(wanted);
      console.log(`Revoked ${name}.`);
      logAct(homeFolder(), keyAct('Revoked', { name }));
    });
}

function describeKey({ name, phones, readOnly }: AgentKey): string {
  return `${name}\t${readOnly ? 'reads' : 'reads and acts on'} ${phones?.join(', ') ?? 'every phone'}`;
}
