import { accessSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';
import type { ReadWord } from './phrases.ts';
import type { GrayImage } from './picture.ts';

/** To add a language, name it here and put its .traineddata.gz beside the English one. */
const LANGUAGES = ['eng'];

const MODES = {
  // A screen is scattered labels, not columns of prose.
  screen: { tessedit_pageseg_mode: Tesseract.PSM.SPARSE_TEXT, tessedit_char_whitelist: '' },
  digits: { tessedit_pageseg_mode: Tesseract.PSM.SINGLE_LINE, tessedit_char_whitelist: '0123456789 -' },
};

let engine: Tesseract.Worker | undefined;

async function startEngine(): Promise<Tesseract.Worker> {
  const langPath = join(dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng')), '4.0.0_best_int');
  // Given a missing file, tesseract.js never answers.
  for (const language of LANGUAGES) accessSync(join(langPath, `${language}.traineddata.gz`));
  const worker = await Tesseract.createWorker(LANGUAGES, Tesseract.OEM.LSTM_ONLY, { langPath, cacheMethod: 'none' });
  // Its remarks would otherwise land in the host's own output. The path is in its in-memory file system.
  await worker.setParameters({ user_defined_dpi: '300', debug_file: '/dev/null' });
  return worker;
}

/** The words on a page of dark ink, with rects in its pixels. One call at a time. */
export async function recognize({ width, height, gray }: GrayImage, mode: keyof typeof MODES): Promise<ReadWord[]> {
  engine ??= await startEngine();
  await engine.setParameters(MODES[mode]);
  const pgm = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), gray]);
  const { data } = await engine.recognize(pgm, {}, { text: false, blocks: true });
  return (data.blocks ?? [])
    .flatMap((block) => block.paragraphs)
    .flatMap((paragraph) => paragraph.lines)
    .flatMap((line) => line.words)
    .map(({ text, confidence, bbox: { x0, y0, x1, y1 } }) => ({
      text,
      confidence,
      rect: { x: x0, y: y0, width: x1 - x0, height: y1 - y0 },
    }));
}
