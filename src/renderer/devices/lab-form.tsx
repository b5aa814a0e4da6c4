import type { ReactElement } from 'react';
import { CAPABILITIES_FORM, parseCapabilities } from '../../preload/contract/capabilities.ts';
import { addPhone, Form } from './forms.tsx';

async function attach(field: (name: string) => string | undefined): Promise<void> {
  const [typed, count] = [field('capabilities'), field('count')];
  const capabilities = typed === undefined ? undefined : parseCapabilities(typed);
  if (typed && !capabilities) throw new Error(CAPABILITIES_FORM);
  await addPhone(field('name') ?? 'lab', {
    appium: field('appium') ?? '',
    mjpeg: field('mjpeg'),
    capabilities,
    credentials: field('credentials'),
    count: count === undefined ? undefined : Number(count),
  });
}

export function LabForm(): ReactElement {
  return (
    <Form
      title="Through Appium"
      hint="For an Appium server or a Selenium Grid. If it needs a login, store user:key as a secret and give its name."
      button="Attach"
      onSubmit={attach}
    >
      <input className="input" name="name" aria-label="Lab name" placeholder="Name" maxLength={40} />
      <input
        className="input wide"
        name="appium"
        aria-label="Appium address"
        placeholder="https://grid.example/wd/hub"
        required
      />
      <input
        className="input"
        name="count"
        aria-label="Number of phones"
        placeholder="Phones: 1"
        type="number"
        min={1}
      />
      <input
        className="input whole"
        name="capabilities"
        aria-label="Capabilities"
        placeholder='{"appium:platformVersion": "18.2"}'
      />
      <input
        className="input wide"
        name="credentials"
        aria-label="Secret with the login"
        placeholder="Secret’s name (optional)"
      />
      <input
        className="input wide"
        name="mjpeg"
        aria-label="Lab stream address"
        placeholder="Stream address (optional)"
      />
    </Form>
  );
}
