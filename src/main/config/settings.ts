import { z } from 'zod';
import { rulesSchema } from '../rules/pure/rule.ts';
import { ANY_SITE } from '../sites/hosts.ts';
import { sitePattern } from '../sites/pattern.ts';
import { agentSettings } from './agent-settings.ts';
import { DEFAULT_BLOCKLIST } from './default-blocklist.ts';
import { instancesSchema } from './instances.ts';

const APPROVER_NAMES = ['console', 'elicitation', 'terminal', 'remote', 'caller'] as const;
export type ApproverName = (typeof APPROVER_NAMES)[number];

const list = z.array(z.string().trim().min(1));
const pattern = z
  .string()
  .min(1)
  .superRefine((source, context) => {
    try {
      new RegExp(source);
    } catch (error) {
      context.addIssue({ code: 'custom', message: (error as SyntaxError).message });
    }
  });
// An entry that can match no app would leave it unguarded without a word.
const bundleIds = z.array(
  z
    .string()
    .trim()
    .regex(/^(?:[\w.-]+\*?|\*)$/, 'Expected one bundle id, such as com.apple.Preferences or com.example.*'),
);
const toggle = (fallback: boolean, description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(fallback).describe(description);

const appSwitches = z.strictObject({
  confirm_destructive: z.boolean().optional(),
  confirm_reaching_a_person: z.boolean().optional(),
  confirm_permissions: z.boolean().optional(),
  confirm_changes: z.boolean().optional(),
  confirm_new_sites: z.boolean().optional(),
  confirm_typed_text: z.boolean().optional(),
  confirm_unknown_language: z.boolean().optional(),
  confirm_all: z.boolean().optional(),
});
export type ConfirmSwitch = keyof z.infer<typeof appSwitches>;

const policy = z.strictObject({
  enabled: toggle(true, 'Off, there is no gate and no app scope. Redaction, audit and halt stay.'),
  confirm_destructive: toggle(true, 'Ask before what could destroy data, cost money or be impossible to take back.'),
  confirm_reaching_a_person: toggle(true, 'Ask before what would reach another person.'),
  confirm_permissions: toggle(true, 'Ask before what would grant access.'),
  confirm_changes: toggle(true, 'Ask before what may save an edit or agree to a question.'),
  confirm_new_sites: toggle(true, 'Ask before an agent first opens a site, or types into its pages.'),
  confirm_typed_text: toggle(true, 'Judge typed text by the destructive words too.'),
  confirm_unknown_language: toggle(
    true,
    'Ask before pressing a named control in an app whose language the gate has no words for.',
  ),
  confirm_all: toggle(false, 'Approval mode: every input asks.'),
  require_task: toggle(false, 'To leave a phone alone: agents get nothing outside a task, and each task needs a yes.'),
  reviewer: toggle(false, 'Ask your model about what the gate would pass. Screen text goes to its provider.'),
  reviewer_wait_s: z.number().positive().max(20).default(10).describe('How long it has to answer, or you are asked.'),
  destructive_labels: list.optional().describe('Replaces the built-in destructive words.'),
  person_labels: list.optional().describe('Replaces the built-in words for reaching a person.'),
  permission_labels: list.optional().describe('Replaces the built-in words for granting access.'),
  extra_destructive_labels: list.default([]).describe('Adds to the destructive words.'),
  extra_person_labels: list.default([]).describe('Adds to the words for reaching a person.'),
  extra_permission_labels: list.default([]).describe('Adds to the words for granting access.'),
  allowed_url_schemes: list.default(['http', 'https']).describe('URL schemes that open without asking.'),
  allowed_sites: z.array(sitePattern).default([]).describe('Sites that do not ask, such as `*.example.com`.'),
  approvers: z
    .array(z.string().toLowerCase().pipe(z.enum(APPROVER_NAMES)))
    .default(['console', 'elicitation', 'terminal', 'remote'])
    .describe('Who may answer a request. `caller` trusts the agent to ask its own user.'),
  approval_wait_s: z.number().min(0).max(40).default(25).describe('How long one call waits for an answer.'),
  app_blocklist: bundleIds.default(DEFAULT_BLOCKLIST).describe('Bundle ids that agents can neither see nor touch.'),
  extra_app_blocklist: bundleIds.default([]).describe('Adds to the blocked apps.'),
  app_allowlist: bundleIds.default([]).describe('When not empty, every other app is refused.'),
  redact_patterns: z
    .array(pattern)
    .optional()
    .describe('Regular expressions that replace all that is built in, one-time codes too.'),
  extra_redact_patterns: z.array(pattern).default([]).describe('Adds to the patterns.'),
  redact_screenshots: toggle(true, 'Paint over redacted and secret text in pictures.'),
  max_consecutive_failures: z.int().min(0).default(5).describe('Failed actions in a row that halt; 0 is never.'),
  loop_detection_window: z
    .int()
    .min(0)
    .max(50)
    .default(6)
    .describe('Actions on at most two screens that halt; 0 is never.'),
  apps: z.record(z.string(), appSwitches).default({}).describe('Any confirm_ switch, for one bundle id.'),
  rules: rulesSchema.prefault([]).describe('Standing rules that allow, ask about or deny narrow kinds of input.'),
});

const oneSite = sitePattern.refine((site) => site !== ANY_SITE, 'must name a site, such as "*.example.com"');
const secretTie = z
  .strictObject({ apps: bundleIds.optional(), sites: z.array(oneSite).optional() })
  .refine(({ apps, sites }) => apps ?? sites, 'Expected apps, sites or both');

const HOST_AND_PORT = /^(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\])(?::\d{1,5})?$/;

/** A passkey needs a name, and HTTPS unless that name is localhost. */
function isPageOrigin(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.href !== `${url.origin}/`) return false;
  const isName = url.hostname.includes('.') && !/^[\d.]+$/.test(url.hostname);
  return url.hostname === 'localhost' ? /^https?:$/.test(url.protocol) : url.protocol === 'https:' && isName;
}

const remote = z.object({
  origin: z
    .string()
    .trim()
    .refine(
      isPageOrigin,
      'Expected an https name with no path, such as https://mac.example.ts.net, or http://localhost:8766',
    )
    .transform((text) => new URL(text).origin)
    .optional()
    .describe('The address of the approval page for paired devices. Without it there is no page.'),
  port: z.int().min(0).max(65_535).default(8766).describe('Loopback port of that page.'),
  notify_url: z
    .url({ protocol: /^https?$/, error: 'Expected the URL of an ntfy topic' })
    .optional()
    .describe('Where to post that a request waits, a phone halted or a chore failed.'),
  request_wait_min: z
    .number()
    .min(10)
    .max(1440)
    .default(10)
    .describe('How long a request stays open while a device is paired.'),
});

export const settingsSchema = z.object({
  policy: policy.prefault({}),
  mcp: z
    .object({
      port: z.int().min(0).max(65_535).default(8765).describe('Loopback port of the endpoint; 0 picks a free one.'),
      allowed_hosts: z
        .array(z.string().trim().toLowerCase().regex(HOST_AND_PORT, 'Expected a host name, such as mac.example.ts.net'))
        .default([])
        .describe('Host names under which a tunnel or proxy may reach the endpoint.'),
      tools: z
        .string()
        .toLowerCase()
        .pipe(z.enum(['full', 'compact']))
        .default('full')
        .describe('full, or compact: five tools that reach all the others, and no rects.'),
      rects: toggle(true, 'Give each row its rect. Agents that act by index need none.'),
      list_ios_names: toggle(false, 'List the five ios_ names beside their phone_ tools.'),
    })
    .prefault({}),
  remote: remote.prefault({}),
  audit: z
    .object({
      pictures: toggle(true, 'Keep masked before and after pictures of each input.'),
      picture_max_age_days: z.number().positive().default(14).describe('Older pictures are pruned.'),
      picture_max_mb: z.number().positive().default(500).describe('Past this total the oldest pictures are pruned.'),
    })
    .prefault({}),
  timing: z
    .object({
      settle_ms: z.int().min(0).max(5000).default(500).describe('How long the screen must hold still after an input.'),
      settle_limit_ms: z.int().min(0).max(15_000).default(3000).describe('When to stop waiting for it to hold still.'),
      command_timeout_s: z
        .number()
        .positive()
        .max(40)
        .default(15)
        .describe('How long the phone may take over one command.'),
      call_limit_s: z.number().min(1).max(45).default(45).describe('Longest call; longer work hands back a run id.'),
    })
    .prefault({}),
  flows: z
    .object({
      folders: list.default([]).describe('More folders of flows, absolute or relative to the settings file.'),
      step_wait_s: z.number().min(0).max(600).default(10).describe('How long a step of a flow waits for its target.'),
    })
    .prefault({}),
  agent: agentSettings.prefault({}),
  secrets: z.record(z.string(), secretTie).default({}).describe('Ties a secret to these apps and sites.'),
  signing: z
    .object({
      team: z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z0-9]{10}$/, 'Expected a team id of ten letters and digits')
        .optional()
        .describe('The Apple team that signs WebDriverAgent for an iPhone.'),
      bundle_id: z
        .string()
        .trim()
        .regex(/^[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+$/, 'Expected a bundle id, such as com.yourname.wda')
        .optional()
        .describe('The bundle id to sign it under. By default it is made from the team.'),
      identity: z.string().trim().min(1).default('Apple Development').describe('The kind of certificate to sign with.'),
    })
    .prefault({}),
  instances: instancesSchema.default({}).describe('Saved phones by name.'),
});

export type Settings = z.infer<typeof settingsSchema>;
export type PolicySettings = Settings['policy'];
