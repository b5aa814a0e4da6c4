import { type Concern, concern } from '../../policy/concern.ts';
import { placeShown } from '../../policy/place.ts';
import type { Config } from '../../policy/policy.ts';
import { environmentNameFor } from '../../secrets/secret-store.ts';
import { UNKNOWN_SITE } from '../../sites/hosts.ts';
import type { Check } from './judge.ts';
import type { SecretUse } from './plan.ts';

const LASTS = 'and a yes lets this agent type it there again';
const SHOWN = concern('secret_shown', 'secret', 'the secret would go into a field that shows its text');

export function secretCheck(config: Config): Check {
  return ({ plan: { secretUse: use }, stakes: { screen }, origin: { caller, phone } }) => {
    if (!use) return [];
    if (use.codeFrom) {
      const to = placeShown({ ...screen, site: use.site });
      const reason = {
        key: `${use.ref} ${to.app} ${to.site}`,
        because: `it was read in ${use.codeFrom.name}, and would go to ${to.name}`,
      };
      return config.policy.gate.withSwitches(screen, [concern('one_time_code', 'secret', reason)]);
    }
    const first = use.isTiedHere
      ? []
      : [firstUseOf(use)].filter(({ lastsAs }) => !caller.hasLastingYes(lastsAs, phone));
    return config.policy.gate.withSwitches(screen, [...(use.isShown ? [SHOWN] : []), ...first]);
  };
}

function firstUseOf({ ref, app, site }: SecretUse): Concern {
  const key = `secret ${environmentNameFor(ref)} ${app} ${site ?? ''}`;
  const asked = (because: string): Concern => concern('secret_first_use', 'secret', { key, because });
  if (site === UNKNOWN_SITE) return asked('the secret would go to a web page whose site cannot be read');
  if (site) {
    const because = `the secret would go to a web page at ${site}, ${LASTS}`;
    return { ...asked(because), lastsAs: key, offer: { secret: ref, site } };
  }
  const offer = app ? { secret: ref, app } : undefined;
  return { ...asked(`the secret would go to this app, ${LASTS}`), lastsAs: key, offer };
}
