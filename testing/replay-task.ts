import fc from 'fast-check';
import { BUNDLE, type Rig, type RigOptions, rowIn, startRig, tiedTo } from './rig.ts';

export const TASK_SECRETS = {
  env: { IOS_MCP_SECRET_SHOP: 'correct horse', IOS_MCP_SECRET_PASSWORD: 'correct horse' },
  config: { secrets: tiedTo(BUNDLE.shop, 'shop', 'password') },
};

/** Twelve steps across two apps, aimed by index as an agent would, with a scroll, a secret, an alert and an approval. */
export async function doTheTask(rig: Rig) {
  const on = async (part: string) => {
    const { text, snapshot } = await rig.must('elements');
    return { element: rowIn(text, part).index, snapshot };
  };
  await rig.must('launch_app', { app: 'Shop' });
  await rig.must('alert', { action: 'dismiss' });
  await rig.must('tap_element', await on('Button "Account"'));
  await rig.must('type', { ...(await on('id=email')), text: 'alex@example.com' });
  await rig.must('type_secret', { ...(await on('id=password')), secret_ref: 'shop' });
  await rig.must('tap_element', await on('"Sign In"'));
  await rig.must('launch_app', { app: BUNDLE.feed });
  await rig.must('scroll', { direction: 'down', until: 'Photo by Dana' });
  await rig.must('launch_app', { app: 'Messages' });
  await rig.must('tap_element', await on('Cell "Dana"'));
  await rig.must('type', { ...(await on('id=composer')), text: 'Signed in' });
  const send = await on('"Send"');
  await rig.call('tap_element', send);
  await rig.approve();
  await rig.must('tap_element', send);
}

/** Runs a flow on a fresh phone whose delays come from the seed, approving whatever it asks. */
export async function replay(
  source: string,
  seed: number,
  options: RigOptions & { slowestMs?: number; inputs?: object } = {},
) {
  const { slowestMs = 40, inputs = { email: 'alex@example.com' } } = options;
  const [readMs, inputMs, animationMs, streamLagMs] = fc.sample(fc.noBias(fc.nat(slowestMs)), { seed, numRuns: 4 });
  const rig = await startRig({
    ...TASK_SECRETS,
    phone: { latency: { readMs, inputMs, animationMs, streamLagMs } },
    ...options,
    config: { ...TASK_SECRETS.config, ...options.config },
  });
  let approvals = 0;
  try {
    for (;;) {
      const result = await rig.call('flow_run', { source, inputs });
      if (result.run) continue;
      if (result.refusal?.error !== 'action_requires_approval') {
        return { text: result.text, approvals, ledger: rig.phone.ledger, user: rig.phone.setting('shop_user') };
      }
      approvals++;
      await rig.approve();
    }
  } finally {
    await rig.close();
  }
}

export const TASK_RESULT = {
  approvals: 1,
  ledger: [{ type: 'sent', detail: 'Dana: Signed in' }],
  user: 'alex@example.com',
};
