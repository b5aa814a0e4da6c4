import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { settingsFor } from '../host/host.ts';
import { SecretStore } from '../secrets/secret-store.ts';
import { askHidden } from './terminal.ts';

export function addSecret(program: Command): void {
  const secret = program.command('secret').description('keep passwords that agents can type but never see');
  const store = (): SecretStore => new SecretStore(settingsFor({}).environment);

  secret
    .command('set <name>')
    .description('store one in the keychain; the value comes from a hidden prompt or stdin')
    .action(async (name: string) => {
      const typed = process.stdin.isTTY ? await askHidden(`Value for ${name}: `) : await text(process.stdin);
      if (typed === undefined) throw new Error('Nothing was stored.');
      await store().set(name, typed.replace(/\r?\n$/, ''));
      console.log(`Stored ${name}.`);
    });
  secret
    .command('list')
    .description('list their names')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const secrets = await store().list();
      const lines = secrets.map(({ name, source }) => `${name}\t${source}`).join('\n');
      console.log(json ? JSON.stringify(secrets) : lines || 'No secrets are stored.');
    });
  secret
    .command('delete <name>')
    .description('remove one from the keychain')
    .action(async (name: string) => {
      if (!(await store().delete(name))) throw new Error(`The keychain has no secret named ${name}.`);
      console.log(`Deleted ${name}.`);
    });
}
