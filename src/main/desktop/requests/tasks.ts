import type { WebContents } from 'electron';
import { z } from 'zod';
import { coalesce } from '../../../preload/contract/coalesce.ts';
import type { Host } from '../../host/host.ts';
import { notify, request } from '../ipc.ts';

const NOTICE_EVERY_MS = 250;
const oneTask = z.strictObject({ id: z.string().max(100) });

export function taskRequests({ tasks, taskKeeper }: Host, contents: WebContents) {
  tasks.on(
    'change',
    coalesce(NOTICE_EVERY_MS, () => contents.isDestroyed() || notify(contents, 'onTasks', tasks.receipts())),
  );
  return {
    getTasks: () => tasks.receipts(),
    stopTask: request(oneTask, ({ id }) => tasks.stop(id)),
    releaseTask: request(oneTask, ({ id }) => tasks.release((task) => task.id === id)),
    previewKeptTask: request(oneTask, ({ id }) => taskKeeper.preview(id)),
    keepTaskAsRules: request(oneTask, ({ id }) => taskKeeper.keepAsRules(id)),
    keepTaskAsFlow: request(oneTask, ({ id }) => taskKeeper.keepAsFlow(id)),
  };
}
