import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { BUNDLE } from '../../rig.ts';
import { calls, finishes, launches, startScriptedModel, taps } from '../../scripted-model.ts';
import { runCommands } from '../rules.ts';
import type { PageSetUp } from '../run-page.ts';
import type { Sandbox } from '../sandbox.ts';

/** A scripted model stands in for the reader's own. */
async function runWithModel(text: string, sandbox: Sandbox): Promise<void> {
  const model = await startScriptedModel();
  model.play([launches(BUNDLE.messages), taps('Dana'), calls('phone_elements'), finishes('Dana asks about dinner.')]);
  writeFileSync(join(sandbox.home, 'config.toml'), stringify({ agent: model.settings() }));
  await runCommands(text, sandbox).finally(model.close);
}

export const setUp: PageSetUp = { rules: { sh: runWithModel } };
