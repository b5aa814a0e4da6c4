import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { bridge } from '../bridge.ts';
import { Field, Form } from '../devices/forms.tsx';
import { attempt, showDone } from '../ui/toasts.tsx';

const PURPOSE =
  'An ntfy topic hears that a request waits, a receipt is ready or a phone was halted. It gets nothing from the phone, and needs no paired device.';

export function NoticeTopic({ host, onChange }: { host?: string; onChange(): void }): ReactElement {
  const save = (value?: string): Promise<void> => bridge.changeRemote({ key: 'notify_url', value }).then(onChange);
  const test = (): void => attempt(bridge.testNotice().then(() => showDone(`${host} took the notice`)));
  return (
    <>
      <h2>Notices</h2>
      <ul className="setting-list" aria-label="Notices">
        {host && (
          <li className="setting">
            <p className="setting-text">
              Notices go to a topic at <strong>{host}</strong>
            </p>
            <Button className="button" onPress={test}>
              Send a test
            </Button>
            <Button className="button" onPress={() => attempt(save())}>
              Forget the topic
            </Button>
          </li>
        )}
        {!host && (
          <Form title="Through ntfy" hint={PURPOSE} button="Save topic" onSubmit={(field) => save(field('topic'))}>
            <Field
              label="Topic address"
              span="wide"
              name="topic"
              placeholder="https://ntfy.example.com/a-long-random-topic"
              required
            />
          </Form>
        )}
      </ul>
    </>
  );
}
