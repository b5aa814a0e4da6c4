import { createHash } from 'node:crypto';
import { z } from 'zod';

const MOST_PHONES = 32;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;
const APPIUM_ONLY = ['capabilities', 'credentials', 'allow_secrets', 'count', 'idle_s'] as const;

const httpUrl = z.url({ protocol: /^http$/, error: 'Expected an http URL, such as http://127.0.0.1:8100' });

// These faults are worded whole, since the usual wording would repeat an address that may hold a password.
const appiumUrl = z.string().superRefine((text, context) => {
  const url = URL.parse(text);
  const refuse = (message: string): void =>
    context.addIssue({ code: 'custom', message, params: { namesItsPlace: true } });
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash)
    refuse('An Appium address is an http or https URL with no query, such as https://grid.example/wd/hub');
  else if (url.username || url.password)
    refuse('An Appium address cannot hold a user or key. Store user:key as a secret, and name that in `credentials`');
});

const instance = z.object({
  title: z.string().trim().min(1).optional(),
  wda: httpUrl.optional(),
  mjpeg: httpUrl.optional(),
  udid: z
    .string()
    .trim()
    .regex(/^[\w-]+$/, 'Expected a UDID as `tapwarden devices` lists it')
    .optional(),
  appium: appiumUrl.optional(),
  capabilities: z.record(z.string(), z.unknown()).optional(),
  /** The name of the secret that holds the lab's login. */
  credentials: z
    .string()
    .trim()
    .refine((ref) => /^[^:\s]+$/.test(ref), {
      error: '`credentials` takes the name of a secret that holds user:key, and not the key itself',
      params: { namesItsPlace: true },
    })
    .optional(),
  allow_secrets: z.boolean().optional(),
  count: z.int().min(1).max(MOST_PHONES).optional(),
  idle_s: z.number().positive().max(86_400).optional(),
});
export type Instance = z.infer<typeof instance>;

/** One phone of a saved instance. Only a lab's instance has more than one. */
export interface SavedPhone extends Instance {
  name: string;
  instance: string;
  /** Which of the instance's phones it is, from 1. */
  ordinal: number;
}

/** Two sessions on one phone would evict each other, and a halt of one would leave the other free. */
export const instancesSchema = z.record(z.string(), instance).superRefine((instances, context) => {
  const refuse = (name: string, message: string): void => context.addIssue({ code: 'custom', path: [name], message });
  const owners = new Map<string, string>();
  for (const [name, each] of Object.entries(instances)) {
    const fault = faultOf(each);
    if (fault) refuse(name, fault);
    const key = phoneKey(each);
    if (key && owners.has(key)) refuse(name, `is the same phone as instances.${owners.get(key)}.`);
    owners.set(key, name);
  }
  for (const { name, instance: owner } of savedPhones(instances))
    if (name !== owner && name in instances) refuse(name, `has the name of one of the phones of instances.${owner}.`);
});

/** What is wrong with a lab that flags name, by the rules for a saved one. It repeats neither value. */
export function faultOfLabFlags(lab: Pick<Instance, 'appium' | 'credentials'>): string | undefined {
  const [issue] = instance.safeParse(lab).error?.issues ?? [];
  if (issue) return `--${issue.path.join()}: ${issue.message}.`;
  const fault = faultOf(lab);
  return fault && `--appium ${fault}`;
}

function faultOf(each: Instance): string | undefined {
  const { udid, wda, mjpeg, appium, credentials, capabilities = {}, count = 1 } = each;
  if ([udid, wda, appium].filter(Boolean).length !== 1 || (udid && mjpeg))
    return 'needs either udid, or wda or appium with an optional mjpeg.';
  const url = URL.parse(appium ?? '');
  if (!url) {
    const misplaced = APPIUM_ONLY.find((key) => each[key] !== undefined);
    return misplaced && `has ${misplaced}, which goes only with appium.`;
  }
  if (credentials && url.protocol === 'http:' && !LOOPBACK.test(url.hostname))
    return 'would send its credentials in clear. Use an https address.';
  if (count > 1 && (mjpeg || 'appium:udid' in capabilities))
    return 'asks for several phones, but mjpeg and appium:udid each name one.';
  return undefined;
}

/** An instance with `count = 2` is the phones NAME-1 and NAME-2. */
export function savedPhones(instances: Record<string, Instance>): SavedPhone[] {
  return Object.entries(instances).flatMap(([name, { count = 1, ...each }]) =>
    Array.from({ length: count }, (_, at) => {
      const phone = { ...each, name, instance: name, ordinal: at + 1 };
      return count === 1
        ? phone
        : { ...phone, name: `${name}-${at + 1}`, title: each.title && `${each.title} ${at + 1}` };
    }),
  );
}

/** Equal for two ways of writing one phone. A lab's is known by what is asked of the lab. */
export function phoneKey({
  wda,
  udid,
  appium,
  capabilities = {},
  ordinal = 1,
}: Instance & { ordinal?: number }): string {
  const written = wda ?? appium;
  const address =
    written && (URL.parse(written)?.href ?? written).replace('//localhost', '//127.0.0.1').replace(/\/+$/, '');
  if (!appium) return (udid ?? address ?? '').toLowerCase();
  const asked = createHash('sha256').update(JSON.stringify(Object.entries(capabilities).sort()));
  return `${address} ${asked.digest('hex').slice(0, 12)} ${ordinal}`.toLowerCase();
}

/** What a phone is known by, whatever it is named. A hash, since an address may hold a password and logs are shared. */
export function phoneId(phone: Parameters<typeof phoneKey>[0]): string {
  const key = phoneKey(phone);
  return key ? createHash('sha256').update(key).digest('hex').slice(0, 12) : 'practice';
}

export function savedPhoneIds(instances: Record<string, Instance>): { name: string; id: string }[] {
  return savedPhones(instances).map((phone) => ({ name: phone.name, id: phoneId(phone) }));
}
