import type { ReactElement } from 'react';
import { CAPABILITIES_FORM, parseCapabilities } from '../../preload/contract/capabilities.ts';
import { addPhone, Field, Form } from './forms.tsx';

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
      <Field label="Appium address" span="whole" name="appium" placeholder="https://grid.example/wd/hub" required />
      <Field label="Lab name" span="wide" name="name" placeholder="lab" maxLength={40} />
      <Field label="Number of phones" span="wide" name="count" placeholder="1" type="number" min={1} />
      <Field
        label="Capabilities (optional)"
        span="whole"
        name="capabilities"
        placeholder='{"appium:platformVersion": "18.2"}'
      />
      <Field label="Secret with the login (optional)" span="wide" name="credentials" placeholder="The secret’s name" />
      <Field label="Lab stream address (optional)" span="wide" name="mjpeg" />
    </Form>
  );
}
