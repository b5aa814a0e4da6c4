import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Tesseract from 'tesseract.js';
import { intersection } from '../../preload/contract/geometry.ts';
import { inkOf } from './ink.ts';
import type { PlacedText, ReadOptions } from './jobs.ts';
import { phrasesOf } from './phrases.ts';
import { drawArea, type GrayImage, grayOf, type Picture, wholeScreen } from './picture.ts';

/** To add one, install its @tesseract.js-data package and name it here. */
const LANGUAGES = ['eng'];
const PIXELS_PER_POINT = 2;
const MAX_SIDE = 3000;

let engine: Promise<Tesseract.Worker> | undefined;

function langPathOf(language: string): string {
  const entry = createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}`);
  return join(dirname(entry), '4.0.0_best_int');
}

async function startEngine(): Promise<Tesseract.Worker> {
  const worker = await Tesseract.createWorker(LANGUAGES, Tesseract.OEM.LSTM_ONLY, {
    langPath: langPathOf('eng'),
    cacheMethod: 'none',
  });
  // A screen is scattered labels, not columns of prose.
  await worker.setParameters({
    tessedit_pageseg_mode: Tesseract.PSM.SPARSE_TEXT,
    user_defined_dpi: '300',
    debug_file: '/dev/null',
  });
  return worker;
}

function asPgm({ width, height, gray }: GrayImage): Buffer {
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), gray]);
}

export async function readText(picture: Picture, { masks, region }: ReadOptions): Promise<PlacedText[]> {
  const area = intersection(region ?? wholeScreen(picture), wholeScreen(picture));
  if (!area) return [];
  const scale = Math.min(PIXELS_PER_POINT, MAX_SIDE / Math.max(area.width, area.height));
  engine ??= startEngine();
  const page = inkOf(grayOf(drawArea(picture, area, scale, masks)), scale);
  const { data } = await (await engine).recognize(asPgm(page), {}, { text: false, blocks: true });
  const lines = (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);
  return phrasesOf(
    lines
      .flatMap((line) => line.words)
      .map(({ text, confidence, bbox }) => ({
        text,
        confidence,
        rect: {
          x: area.x + bbox.x0 / scale,
          y: area.y + bbox.y0 / scale,
          width: (bbox.x1 - bbox.x0) / scale,
          height: (bbox.y1 - bbox.y0) / scale,
        },
      })),
  );
}
