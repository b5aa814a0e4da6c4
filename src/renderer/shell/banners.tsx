import { FileWarning, Hand, type LucideIcon, Pointer, ShieldOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { PhoneView, Takeover } from '../../preload/contract/phone.ts';
import { useAppState, usePhoneTitle } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { setMirrorMode, useMirror } from '../mirror/mirror-store.ts';
import { showTab } from '../tab-store.ts';
import { attempt } from '../ui/toasts.tsx';
import { HaltBanners } from './halt-banners.tsx';

function TakeoverBanner(props: { phone: PhoneView; takeover: Takeover; isShown: boolean }): ReactElement {
  const {
    phone,
    takeover: { request, notStored },
    isShown,
  } = props;
  const title = usePhoneTitle(phone.name);
  const { mode } = useMirror();
  return (
    <div className="banner taken-over" role="status">
      <Hand />
      <p>
        <strong>
          {request ? (
            <>
              <bdi>{request.agent}</bdi> needs your help{title && ' on '}
              <bdi>{title}</bdi>
            </>
          ) : (
            <>
              You have <bdi>{title ?? 'the phone'}</bdi>
            </>
          )}
        </strong>
        <span>Agents can neither act nor see until you hand back.</span>
        {notStored && <strong title={notStored}>This could not be saved, so a restart would end it.</strong>}
        {request && (
          <span title={request.reason}>
            The agent says: “<bdi>{request.reason}</bdi>”
          </span>
        )}
      </p>
      {!isShown && (
        <Button className="button" onPress={() => attempt(bridge.showPhone({ phone: phone.name }))}>
          Show <bdi>{phone.title}</bdi>
        </Button>
      )}
      {isShown && mode !== 'touch' && (
        <Button className="button" onPress={() => setMirrorMode('touch')}>
          <Pointer />
          Switch to Touch
        </Button>
      )}
    </div>
  );
}

function SettingsBanner({
  icon: Icon,
  title,
  section,
  children,
}: {
  icon: LucideIcon;
  title: string;
  section?: string;
  children: string;
}): ReactElement {
  return (
    <div className="banner unguarded" role="status">
      <Icon />
      <p>
        <strong>{title}</strong>
        <span>{children}</span>
      </p>
      <Button className="button" onPress={() => showTab('settings', section)}>
        Open Settings
      </Button>
    </div>
  );
}

export function Banners({ phone }: { phone: PhoneView }): ReactElement {
  const phones = useAppState((state) => state.phones);
  const policyEnabled = useAppState((state) => state.settings.policyEnabled);
  const fault = useAppState((state) => state.settings.fault);
  return (
    <>
      <HaltBanners />
      {phones.map(
        (each) =>
          each.takeover && (
            <TakeoverBanner key={each.name} phone={each} takeover={each.takeover} isShown={each === phone} />
          ),
      )}
      {!policyEnabled && (
        <SettingsBanner icon={ShieldOff} title="The policy is off" section="Advanced">
          Agents act without asking, in any app. Redaction, the log and Halt still work.
        </SettingsBanner>
      )}
      {fault && (
        <SettingsBanner icon={FileWarning} title="An edit of the settings file was not applied">
          The last good settings stay in force. Settings says why.
        </SettingsBanner>
      )}
    </>
  );
}
