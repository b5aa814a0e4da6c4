import './notices.css';
import { Languages, ShieldAlert, ShieldQuestion } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { type Caution, SHARED_TOKEN } from '../../preload/contract/approval.ts';
import type { AppState } from '../../preload/contract/bridge.ts';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { useAppState, usePhoneTitle } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { useAppName, useKnownApps, withAppNames } from '../known-apps.ts';
import { sectionOf } from '../settings/policy-groups.ts';
import { showTab } from '../tab-store.ts';
import { Scroller } from '../ui/content.tsx';
import { attempt } from '../ui/toasts.tsx';

function CautionNotice({ caution }: { caution: Caution }): ReactElement {
  const { phone, principal, agent, app, appName } = caution;
  const knownName = useAppName(app);
  const phoneTitle = usePhoneTitle(phone);
  return (
    <div className="notice">
      <ShieldQuestion />
      <p>
        <strong>
          Every input in <bdi>{appName ?? knownName ?? 'that app'}</bdi> asks
        </strong>
        For <bdi>{agent}</bdi>
        {phoneTitle && (
          <>
            {' '}
            on <bdi>{phoneTitle}</bdi>
          </>
        )}
        , which was denied there{principal === SHARED_TOKEN && ', and for any other agent without a key'}. A yes ends
        this.
      </p>
      <Button className="button" onPress={() => attempt(bridge.endCaution({ phone, principal, app }))}>
        Ask as usual
      </Button>
    </div>
  );
}

function LanguageNotice({ phone }: { phone: PhoneView }): ReactElement {
  const phoneTitle = usePhoneTitle(phone.name);
  const appName = useAppName(phone.app);
  return (
    <div className="notice">
      <Languages />
      <p>
        <strong>
          Every named control in <bdi>{appName ?? 'the app last read'}</bdi> asks
        </strong>
        {phoneTitle ? (
          <>
            On <bdi>{phoneTitle}</bdi> it
          </>
        ) : (
          'It'
        )}{' '}
        speaks {phone.unknownLanguage}, which the gate has no words for.
      </p>
    </div>
  );
}

function useWeaknesses(): string[] {
  const { apps } = useKnownApps();
  return useAppState((state) => state.settings.weaknesses).map(({ sentence }) => withAppNames(apps, sentence));
}

function Weaknesses({ weaknesses }: { weaknesses: string[] }): ReactElement {
  const section = useAppState(
    ({
      settings: {
        weaknesses: [gravest],
      },
    }) => gravest && sectionOf(gravest.setting),
  );
  return (
    <div className="notice weaker">
      <ShieldAlert />
      <div>
        <strong>Less protection than the default</strong>
        <ul>
          {weaknesses.map((weakness) => (
            <li key={weakness}>{weakness}</li>
          ))}
        </ul>
      </div>
      <Button className="button" onPress={() => showTab('settings', section)}>
        Review
      </Button>
    </div>
  );
}

export function hasNotices({ settings, cautions, phones }: AppState): boolean {
  return settings.weaknesses.length > 0 || cautions.length > 0 || phones.some(({ unknownLanguage }) => unknownLanguage);
}

/** Whatever makes the gate ask more or less than it usually does. */
export function Notices(): ReactElement | null {
  const weaknesses = useWeaknesses();
  const cautions = useAppState((state) => state.cautions);
  const foreign = useAppState((state) => state.phones).filter(({ unknownLanguage }) => unknownLanguage);
  if (!useAppState(hasNotices)) return null;
  return (
    <Scroller className="notices" label="Protection">
      {cautions.map((caution) => (
        <CautionNotice key={`${caution.phone} ${caution.principal} ${caution.app}`} caution={caution} />
      ))}
      {foreign.map((phone) => (
        <LanguageNotice key={phone.name} phone={phone} />
      ))}
      {weaknesses.length > 0 && <Weaknesses weaknesses={weaknesses} />}
    </Scroller>
  );
}

/** Stands in for the list of weaknesses while there are cards. */
export function WeakerBadge(): ReactElement | null {
  const weaknesses = useWeaknesses();
  if (weaknesses.length === 0) return null;
  return (
    <span className="badge caution weaker-badge" title={weaknesses.join('\n')}>
      <span className="clipped">Weaker: {weaknesses.join(' ')}</span>
    </span>
  );
}
