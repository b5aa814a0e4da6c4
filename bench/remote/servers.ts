import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Stop, startServer } from '../programs.ts';

export function startNtfy(program: string, port: number, folder: string): Promise<Stop> {
  const address = `127.0.0.1:${port}`;
  return startServer(program, ['serve', '--listen-http', address, '--base-url', `http://${address}`], port, folder);
}

/** On loopback, with a certificate from an authority of its own that nothing is made to trust. */
export function startCaddy(program: string, origin: string, pagePort: number, folder: string): Promise<Stop> {
  const lines = [
    ...['{', 'admin off', 'skip_install_trust', 'auto_https disable_redirects', '}'],
    ...[`${origin} {`, 'bind 127.0.0.1', 'tls internal', `reverse_proxy 127.0.0.1:${pagePort}`, '}'],
  ];
  writeFileSync(join(folder, 'Caddyfile'), lines.join('\n'));
  return startServer(program, ['run', '--config', 'Caddyfile'], Number(new URL(origin).port), folder);
}
