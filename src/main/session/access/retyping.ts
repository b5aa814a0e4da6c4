import { identityOf } from '../../screen/identity.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';

/** The screens on either side of one action. */
export interface Passage {
  before?: Screen;
  after?: Screen;
}

/** Counts rounds of adding to one field and then trying something in vain. The growing text makes each screen a new one. */
export class Retyping {
  rounds = 0;
  private place: { page: string; field: string } | undefined;
  private hasJustTyped = false;

  record({ before, after }: Passage): void {
    const grown = before && after && grownField(before, after);
    const field = grown ? identityOf(grown) : this.place?.field;
    const page = after ? pageOf(after) : this.place?.page;
    if (field !== this.place?.field || page !== this.place?.page) this.rounds = 0;
    else if (this.hasJustTyped && !grown) this.rounds++;
    this.hasJustTyped = Boolean(grown);
    this.place = field && page ? { field, page } : undefined;
  }
}

function grownField(before: Screen, after: Screen): Row | undefined {
  const textIn = ({ anchor, secure, value }: Row): string => (secure ? anchor.value : value) ?? '';
  const earlier = new Map(before.rows.filter(isField).map((row) => [identityOf(row), textIn(row)]));
  return after.rows.filter(isField).find((row) => {
    const [was = '', now] = [earlier.get(identityOf(row)), textIn(row)];
    return now.length > was.length && now.startsWith(was);
  });
}

/** All but the fields' text, and numbers, since one may be counting that text. */
function pageOf({ app, title, alert, rows }: Screen): string {
  const others = rows.filter((row) => !row.minor && !isField(row));
  const texts = others.map(({ label, value, selected }) => [label?.replace(/\p{Nd}+/gu, ''), value, selected]);
  return JSON.stringify([app, title, alert?.text, texts]);
}
