import { z } from 'zod';
import { ANY_SITE, hostOf, isPublicSuffix } from './hosts.ts';

const HOST = /^(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])$/;

/** A host, `*.` and a host, or `*`, as the owner may write it. It comes out in the form that `matchesSite` takes. */
export const sitePattern = z
  .string()
  .trim()
  .transform((written, context) => {
    if (written === ANY_SITE) return written;
    const refuse = (message: string): never => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    const name = written.replace(/^https?:\/\//i, '').replace(/\/$/, '');
    const hasWildcard = name.startsWith('*.');
    const rest = hasWildcard ? name.slice('*.'.length) : name;
    // A path or a port would seem to narrow it, and would not.
    const host = /[/\\?#@]|:\d*$/.test(rest) ? undefined : hostOf(`https://${rest}`);
    if (!host || !HOST.test(host))
      return refuse('must be a host with no path or port, such as "example.com" or "*.example.com"');
    if (!hasWildcard) return host;
    if (isPublicSuffix(host)) return refuse(`cannot be all of ${host}, where anyone can get a name`);
    return /^www\./i.test(rest) && !host.startsWith('www.') ? `*.www.${host}` : `*.${host}`;
  });
