import type { AgentKey } from '../../preload/contract/keys.ts';
import { WindowAgent } from '../agent/window-agent.ts';
import { AuditLog } from '../audit/audit-log.ts';
import { guardAgainstLoss } from '../audit/lost-log.ts';
import { auditFileIn, homeFolder } from '../config/home.ts';
import { phoneId, savedPhoneIds } from '../config/instances.ts';
import { type LoadedSettings, loadSettings, sourceCheckoutRoot } from '../config/load-settings.ts';
import type { Settings } from '../config/settings.ts';
import { registryBlock } from '../flows/registry.ts';
import { openFlows } from '../flows/tools/open-flows.ts';
import { holderOf, KEY_REVOKED } from '../keys/holder.ts';
import { KeyBook } from '../keys/key-book.ts';
import { KeyStore } from '../keys/key-store.ts';
import { LiveSettings } from '../owner/live-settings.ts';
import { Owner } from '../owner/owner.ts';
import { WindowApprover } from '../owner/window-approver.ts';
import { Fleet } from '../phones/fleet.ts';
import { HaltFile } from '../phones/halt-file.ts';
import { DEFAULT_PHONE, labLogins, type PhoneChoice, wantedPhones } from '../phones/phones.ts';
import { messageOf, type Refusal } from '../refusal.ts';
import { Remote } from '../remote/remote.ts';
import { ReturningReport } from '../report/returning-report.ts';
import { Reviewer } from '../reviewer/reviewer.ts';
import { checkNames } from '../rules/pure/unknown-names.ts';
import { RuleBook } from '../rules/rule-book.ts';
import { StandingRules } from '../rules/standing-rules.ts';
import { RuleUsage } from '../rules/usage.ts';
import { SecretStore } from '../secrets/secret-store.ts';
import { AllAgents } from '../session/access/all-agents.ts';
import type { Approver } from '../session/approval/approver.ts';
import { Callers } from '../session/callers/caller.ts';
import type { Call } from '../session/jobs/call.ts';
import { TaskKeeper } from '../tasks/keeping.ts';
import { TASK_BEGUN, TASK_OVER, Tasks } from '../tasks/tasks.ts';
import { flowsOpenTo } from '../tools/client-limits.ts';
import { callTool } from '../tools/dispatch.ts';
import type { ListChoice } from '../tools/listing.ts';
import { refusalReply } from '../tools/refusal-reply.ts';
import type { ToolReply } from '../tools/reply.ts';
import { Vision } from '../vision/vision.ts';
import { lockFolder } from './folder-lock.ts';
import { followPort, followSettings } from './follow-settings.ts';
import { type Inhibit, keepAwake } from './keep-awake.ts';

export interface HostOptions extends PhoneChoice {
  config?: string;
  port?: number;
  window?: boolean;
  terminal?: Approver;
  /** False for a test run, whose failure must not leave the next run halted. */
  storesAutomaticHalts?: boolean;
  /** Without it, the computer may sleep in the middle of things. */
  inhibitSleep?: Inhibit;
  env?: NodeJS.ProcessEnv;
  warn?(message: string): void;
}

/** The running system. Everything from `owner` to `remote` is for the window, and what follows is for an endpoint. */
export interface Host {
  home: string;
  port: number;
  /** `move` is called for each edit of `mcp.port`, unless a flag gave the port. Returns what stops that. */
  followPort(move: (port: number) => Promise<void>): () => void;
  allowedHosts: string[];
  toolList: ListChoice;
  /** What an endpoint gives each of its calls as `rects`. */
  showsRects: boolean;
  owner: Owner;
  ruleBook: RuleBook;
  keyBook: KeyBook;
  report: ReturningReport;
  tasks: Tasks;
  taskKeeper: TaskKeeper;
  agent: WindowAgent;
  remote: Remote;
  findKey(token: string): AgentKey | undefined;
  call(tool: string, args: unknown, call: Call): Promise<ToolReply>;
  /** Frees the phones that a client was driving. */
  leave(clientId: string): void;
  /** Also ends its jobs and withdraws its requests. */
  dismiss(clientId: string): void;
  close(): Promise<void>;
}

export function settingsFor({ config, env = process.env }: Pick<HostOptions, 'config' | 'env'>): LoadedSettings {
  return loadSettings({ home: homeFolder(env), configFile: config, env, checkoutRoot: sourceCheckoutRoot() });
}

/** The host closes `vision` with itself. */
export async function startHost(options: HostOptions, vision: Vision = new Vision()): Promise<Host> {
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    // Spreading would freeze the settings that its getters read.
    return Object.assign(await assemble(options, vision, undo), { close });
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(options: HostOptions, vision: Vision, undo: (() => unknown)[]): Promise<Omit<Host, 'close'>> {
  const warn = options.warn ?? ((message: string): void => console.error(`tapwarden: ${message}`));
  const home = homeFolder(options.env);
  const loaded = settingsFor(options);
  const settings = loaded.values;
  const keys = new KeyStore(home);
  const config = new LiveSettings(loaded, (each) => checkNames(each.policy.rules, phonesOf(options, each), keys), warn);
  if (!settings.policy.enabled) warn('policy.enabled is false: nothing asks for approval, and every app is in scope.');
  undo.push(lockFolder(home));

  const log = openLog(home, settings.audit);
  undo.push(() => log.close());
  guardAgainstLoss(home, log, DEFAULT_PHONE, warn);
  undo.push(() => vision.close());
  const redact = (text: string): string => config.policy.redactor.text(text);
  const flows = openFlows(config, home, () => phones.all().some(({ identity }) => identity.simulated));
  const secrets = new SecretStore(loaded.environment);
  const ruleUsage = new RuleUsage(log);
  const window = new WindowApprover();
  const hasWindow = options.window ?? false;
  const agents = new AllAgents();
  const tasks = new Tasks(log, config, warn);
  undo.push(() => tasks.close());
  const callers = new Callers((caller) => tasks.limitsOf(caller));
  const remote: Remote = new Remote({
    home,
    config,
    log,
    agents,
    phones: () => phones.all(),
    tasks,
    question: () => agent.question,
    // Any of them may be that device's, and to drop one costs only a question.
    onDeviceRevoked: () => callers.lastingYeses.clear(),
    warn,
  });
  const reviewer = new Reviewer(
    config,
    (...request) => agent.model.ask(...request),
    (caller) => tasks.goalOf(caller),
    warn,
  );
  undo.push(() => reviewer.close());
  const phones: Fleet = new Fleet(options, home, {
    config,
    log,
    callers,
    tasks,
    authorities: [tasks, new StandingRules(ruleUsage, config)],
    guard: remote.guard,
    adviser: reviewer,
    vision,
    secrets,
    labLogins: () => labLogins(options, config.settings.instances),
    halts: new HaltFile(home, options.storesAutomaticHalts ?? true),
    agents,
    approvers: [hasWindow ? window : undefined, options.terminal, remote.approver].filter(
      (approver) => approver !== undefined,
    ),
    hasWindow,
    offerFlows: (app, caller) =>
      registryBlock(app, flowsOpenTo(caller, flows).list(), (text) => config.policy.redactor.ownWords.text(text)),
    warn: (message) => warn(redact(message)),
  });
  undo.push(() => phones.close());
  await phones.update();
  undo.push(followSettings(config, phones, log, warn));
  // Hundreds take a second to parse, which would otherwise hold up a halt at their first use.
  flows.list();
  const dismiss = (clientId: string, reason?: Refusal): void => {
    for (const session of phones.all()) session.dismiss(clientId, reason);
  };
  const tieKeys = (): void => keys.tieToPhones(phonesOf(options, config.settings), warn);
  tieKeys();
  undo.push(keys.watch(tieKeys));
  keys.on('revoked', (key) => {
    dismiss(holderOf(key).id, KEY_REVOKED);
    tasks.stopAllOf(holderOf(key).id);
  });
  // A call is counted under the task in which it began, so none may go on into another.
  tasks.on('begun', (clientId) => {
    for (const session of phones.all()) session.stopInputOf(clientId, TASK_BEGUN);
  });
  tasks.on('ended', (clientId, ending) => {
    if (ending === 'stopped' || ending === 'finished')
      for (const session of phones.all()) session.stopInputOf(clientId, TASK_OVER);
    if (ending === 'finished') for (const session of phones.all()) session.leave(clientId);
  });
  agents.on('beforeInput', () => keys.valid());
  const toolHost = { phones, flows, log, callers };
  const owner = new Owner(toolHost, config, secrets, window);
  const ruleBook = new RuleBook(config, ruleUsage, flows, window, owner);
  const agent: WindowAgent = new WindowAgent(toolHost, owner, tasks);
  undo.push(() => agent.stop());
  for (const session of phones.all()) remote.announceNewsOf(session);
  phones.on('added', (session) => remote.announceNewsOf(session));
  agent.on('change', () => remote.announceWaits());
  undo.push(() => remote.close());
  config.on('change', () => remote.followSettings());
  await remote.followSettings();
  for (const trouble of remote.view().troubles) warn(trouble);
  const isAtWork = (): boolean => tasks.isAnyRunning || agent.isAtWork || phones.all().some((phone) => phone.isAtWork);
  if (options.inhibitSleep) undo.push(keepAwake(isAtWork, options.inhibitSleep));
  return {
    home,
    port: options.port ?? settings.mcp.port,
    followPort: (move) => (options.port === undefined ? followPort(config, move) : () => undefined),
    get allowedHosts() {
      return config.settings.mcp.allowed_hosts;
    },
    get showsRects() {
      return config.settings.mcp.rects && config.settings.mcp.tools === 'full';
    },
    get toolList() {
      return config.settings.mcp;
    },
    owner,
    remote,
    ruleBook,
    keyBook: new KeyBook(keys, owner.changes, () => phones.views()),
    report: new ReturningReport(home, log, config),
    tasks,
    taskKeeper: new TaskKeeper(tasks, ruleBook, owner.flows, flows),
    agent,
    findKey: (token) => {
      tieKeys();
      return keys.find(token);
    },
    // A key can be revoked between a request's headers and its body.
    call: async (tool, args, call) =>
      call.client.key && !keys.holds(call.client.key)
        ? refusalReply(KEY_REVOKED, false)
        : callTool(toolHost, tool, args, call),
    leave: (clientId) => {
      for (const session of phones.all()) session.leave(clientId);
    },
    dismiss,
  };
}

export function openLog(home: string, limits: Settings['audit']): AuditLog {
  const file = auditFileIn(home);
  let log: AuditLog | undefined;
  try {
    log = new AuditLog(file, limits);
    // First, since on a full disk it makes the room for the rest.
    log.pictures.prune();
    log.sealLeftovers();
    return log;
  } catch (error) {
    log?.close();
    throw new Error(`The audit log ${file} cannot be opened: ${messageOf(error)}`);
  }
}

/** The saved ones come first, so that a flag does not take the name `default` from one of them. */
function phonesOf(choice: PhoneChoice, { instances }: Settings): { name: string; id: string }[] {
  const open = wantedPhones(choice, instances).map((spec) => ({ name: spec.name, id: phoneId(spec) }));
  return [...savedPhoneIds(instances), ...open];
}
