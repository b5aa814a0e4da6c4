import { OctagonX, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Halt, PhoneView } from '../../preload/contract/phone.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { ActionMenu } from '../ui/controls.tsx';
import { dayAndTime } from '../ui/format.ts';
import { attempt } from '../ui/toasts.tsx';

const HALTED_BY: Record<string, string> = { person: 'you', tapwarden: 'Tapwarden' };
const ONE_PRESS_MS = 2000;

interface HaltedPhones {
  halt: Halt;
  phones: PhoneView[];
}

/** One press of Halt stops every phone, and gets one banner. Any other halt has its own. */
function byHalt(phones: PhoneView[]): HaltedPhones[] {
  const groups: HaltedPhones[] = [];
  for (const phone of phones) {
    const { halt } = phone;
    if (!halt) continue;
    const same = groups.find(
      ({ halt: { by, reason, at } }) =>
        by === halt.by && reason === halt.reason && Math.abs(at - halt.at) < ONE_PRESS_MS,
    );
    if (same) same.phones.push(phone);
    else groups.push({ halt, phones: [phone] });
  }
  return groups;
}

const resume = (phone: string): void => attempt(bridge.resume({ phone }));

/** A long list would push the banner's warnings out of its three lines. */
function titlesOf(phones: PhoneView[], phoneCount: number): string {
  if (phones.length > 2 && phones.length === phoneCount) return `All ${phoneCount} phones`;
  return new Intl.ListFormat('en-GB').format(phones.map(({ title }) => title));
}

function HaltBanner({ halt, phones, phoneCount }: HaltedPhones & { phoneCount: number }): ReactElement {
  const namesPhones = phoneCount > 1;
  const known = Object.hasOwn(HALTED_BY, halt.by);
  const titles = titlesOf(phones, phoneCount);
  const notStored = phones.find((phone) => phone.halt?.notStored)?.halt?.notStored;
  return (
    <div className="banner halted" role="alert">
      <OctagonX />
      <p>
        <strong>
          {namesPhones ? (
            <>
              <bdi>{titles}</bdi> halted
            </>
          ) : (
            'Halted'
          )}{' '}
          by <bdi>{known ? HALTED_BY[halt.by] : halt.by}</bdi> at {dayAndTime(halt.at)}
        </strong>
        {phones.some((phone) => phone.halt?.inputInFlight) && (
          <strong>One input was already on its way and may still land.</strong>
        )}
        {notStored && <strong title={notStored}>This halt could not be saved, so a restart would end it.</strong>}
        <span title={halt.reason}>
          {known ? (
            halt.reason
          ) : (
            <>
              Its reason: “<bdi>{halt.reason}</bdi>”
            </>
          )}
        </span>
      </p>
      {phones.length > 1 && (
        <ActionMenu
          icon={Play}
          label="Resume one"
          actions={phones.map(({ name, title }) => ({ id: name, label: title }))}
          onAction={resume}
        />
      )}
      <button
        type="button"
        className="button"
        aria-label={namesPhones && phones.length === 1 ? `Resume ${titles}` : undefined}
        // The next banner takes this one's place, and the second half of a double click would resume its phone too.
        onClick={({ detail }) => detail < 2 && phones.map(({ name }) => resume(name))}
      >
        <Play />
        {phones.length > 1 ? 'Resume these' : 'Resume'}
      </button>
    </div>
  );
}

export function HaltBanners(): ReactElement {
  const phones = useAppState((state) => state.phones);
  return (
    <>
      {byHalt(phones).map((halted) => (
        <HaltBanner
          key={JSON.stringify(halted.phones.map(({ name }) => name))}
          {...halted}
          phoneCount={phones.length}
        />
      ))}
    </>
  );
}
