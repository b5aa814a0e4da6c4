import type { Config } from '../../policy/policy.ts';
import { Refusal } from '../../refusal.ts';
import type { Screen } from '../../screen/screen.ts';

const HALT_REASON =
  'The phone shows one of your secrets in an agent’s text or in a long list. The agent may be guessing at it. Remove that text, and change the secret.';
const WITHHELD = new Refusal(
  'session_halted',
  'Tapwarden withholds what the phone shows, and has told its owner.',
  'Tell your user. Only they can clear this.',
);

/** Hiding a secret inside an agent's own text, or in a list of candidates, would tell it which guess was right. Such a read is withheld, and halts the phone. */
export class EchoGuard {
  /** So that the owner can resume while the text is still there, and the agent can go Home. */
  private readonly reported = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly halt: (reason: string) => void,
  ) {}

  refusalOfScreen({ source, app, alert }: Screen): Refusal | undefined {
    const { secrets } = this.config.policy.redactor;
    if (secrets.isEmpty) return undefined;
    const texts = source.nodes.flatMap((node) => [
      node.label,
      node.identifier,
      node.placeholder,
      secrets.isHeldBy(node, app) ? undefined : node.value,
    ]);
    return this.refusalOf([...texts, alert?.text, ...(alert?.buttons ?? [])].filter((text) => text !== undefined));
  }

  /** `misread` is for what OCR read. */
  assertNoneIn(texts: string[], options?: { misread: boolean }): void {
    const refusal = this.refusalOf(texts, options);
    if (refusal) throw refusal;
  }

  private refusalOf(texts: string[], options?: { misread: boolean }): Refusal | undefined {
    const { secrets } = this.config.policy.redactor;
    const distinct = [...new Set(texts)];
    const echoes = [...distinct.filter((text) => secrets.isEchoedIn(text, options)), ...secrets.listingPin(distinct)];
    const isNew = echoes.some((text) => !this.reported.has(text));
    for (const text of echoes) this.reported.add(text);
    if (isNew) this.halt(HALT_REASON);
    return echoes.length > 0 ? WITHHELD : undefined;
  }
}
