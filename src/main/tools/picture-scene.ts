import { Refusal } from '../refusal.ts';
import type { Reading } from '../session/reading.ts';
import type { Scene } from '../session/snapshots.ts';

/** The session leaves the tree out of such reads once it has failed twice in an app. */
const ATTEMPTS = 3;

/** The scene to take a picture of. A picture is the way round a tree that is too large or broken, so it needs none. */
export async function sceneForPicture(reading: Reading): Promise<Scene> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await reading.lookIfChanged();
    } catch (error) {
      const isUnreadable = error instanceof Refusal && (error.code === 'too_large' || error.code === 'device_error');
      if (!isUnreadable || attempt === ATTEMPTS) throw error;
    }
  }
}
