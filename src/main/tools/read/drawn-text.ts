import { messageOf, Refusal } from '../../refusal.ts';
import { isMostlyDrawn } from '../../screen/drawn-content.ts';
import type { DrawnText } from '../../screen/listed.ts';
import { drawnBeyondRows } from '../../screen/listing.ts';
import { quote } from '../../screen/text.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { ActionFields } from '../action-result.ts';

/** `drawn` is absent if OCR failed. */
export interface OcrRead {
  scene: Scene;
  drawn?: DrawnText[];
  notices: string[];
}

/** An OCR failure does not fail the read, but losing sight of the phone does. */
export async function readWithOcr(phone: ReadContext, first: Scene): Promise<OcrRead> {
  try {
    const { scene, picture } = await phone.screenshot(first);
    const drawn = await phone.readText(picture);
    return { scene, drawn, notices: drawn.length > 0 ? [] : ['OCR found no text.'] };
  } catch (error) {
    if (phone.signal.aborted || (error instanceof Refusal && error.code !== 'device_error')) throw error;
    return { scene: first, notices: [`OCR failed: ${quote(phone.redactRead(messageOf(error)))}`] };
  }
}

/** Adds the text of a drawn screen to an action's answer. The input has been sent, so nothing here may fail the call. */
export async function withDrawnText(fields: ActionFields, phone: ReadContext): Promise<ActionFields> {
  const { screen, notices } = fields;
  if (!screen || !('snapshot' in screen)) return fields;
  const scene = phone.targets.sceneOf(screen.snapshot);
  if (!scene || !isMostlyDrawn(scene.view)) return fields;
  const read = await readWithOcr(phone, scene).catch(() => undefined);
  if (!read?.drawn) return { ...fields, notices: [...notices, 'the drawn text could not be read.'] };
  return { ...fields, screen: { ...screen, ocr: drawnBeyondRows(read.drawn, scene.view) } };
}
