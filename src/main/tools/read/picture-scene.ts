import { Refusal } from '../../refusal.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { Scene } from '../../session/output/snapshots.ts';

/** The scene to take a picture of. A picture is the way round a tree that is too large or broken, so it needs none. */
export async function sceneForPicture(phone: ReadContext): Promise<Scene> {
  try {
    return await phone.lookIfChanged();
  } catch (error) {
    if (!(error instanceof Refusal && (error.code === 'too_large' || error.code === 'device_error'))) throw error;
    return phone.lookWithoutTree();
  }
}
