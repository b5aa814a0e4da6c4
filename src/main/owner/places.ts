import type { Offer } from '../../preload/contract/approval.ts';
import type { TieEdit } from '../../preload/contract/payloads.ts';
import type { SecretView } from '../../preload/contract/settings-view.ts';
import type { Settings } from '../config/settings.ts';
import { curlyQuoted } from '../screen/text.ts';
import { environmentNameFor, type SecretStore } from '../secrets/secret-store.ts';
import type { Changes } from './changes.ts';
import type { LiveSettings } from './live-settings.ts';
import type { WindowApprover } from './window-approver.ts';

/** Where secrets may go, and a card's offers to allow a site or tie a secret. */
export class Places {
  constructor(
    private readonly config: LiveSettings,
    private readonly store: Pick<SecretStore, 'list'>,
    private readonly approver: WindowApprover,
    private readonly changes: Changes,
  ) {}

  async secrets(): Promise<SecretView[]> {
    return (await this.store.list()).map((secret) => ({ ...secret, ...this.tieOf(secret.name)?.[1] }));
  }

  /** A secret that loses its last place is tied to nothing, and asks again. */
  changeTie({ secret, kind, place, isTied }: TieEdit): void {
    this.config.reread();
    const [name, tie] = this.tieOf(secret) ?? [secret, {}];
    const others = (tie[kind] ?? []).filter((each) => each !== place);
    const isLast = !isTied && others.length === 0 && !tie[kind === 'apps' ? 'sites' : 'apps']?.length;
    // An empty `sites` stays, or the secret could then go to any site in a browser among its `apps`.
    const value = isTied ? [...others, place] : others;
    this.config.change(isLast ? { path: ['secrets', name] } : { path: ['secrets', name, kind], value });
    const [verb, to] = isTied ? ['Tied', 'to'] : ['Untied', 'from'];
    this.changes.record(`${verb} the secret ${curlyQuoted(name)} ${to} ${place}`, { secret: name, [kind]: value });
  }

  /** Saves what a card offers, and approves its request. */
  acceptOffer(id: string, at: number): void {
    const offer = this.approver.cards().find((card) => card.id === id)?.offers?.[at];
    if (!offer) throw new Error('That request has been answered or withdrawn.');
    this.save(offer);
    this.approver.answer(id, { yes: true });
  }

  private save(offer: Offer): void {
    if ('app' in offer) this.changeTie({ secret: offer.secret, kind: 'apps', place: offer.app, isTied: true });
    else if (offer.secret) this.changeTie({ secret: offer.secret, kind: 'sites', place: offer.site, isTied: true });
    else this.changes.changePolicy({ path: ['allowed_sites'], add: offer.site });
  }

  private tieOf(secret: string): [string, Settings['secrets'][string]] | undefined {
    const { secrets } = this.config.settings;
    return Object.entries(secrets).find(([name]) => environmentNameFor(name) === environmentNameFor(secret));
  }
}
