// Renders the PNGs in resources/ from the SVGs beside them: npm run -s ts -- scripts/render-icons.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';

const RESOURCES = new URL('../resources/', import.meta.url);

async function render(source: string, target: string, size: number): Promise<void> {
  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(await loadImage(readFileSync(new URL(source, RESOURCES))), 0, 0, size, size);
  writeFileSync(new URL(target, RESOURCES), canvas.toBuffer('image/png'));
}

await render('icon.svg', 'icon.png', 1024);
await render('icon.svg', 'tray.png', 64);
await render('tray.svg', 'trayTemplate.png', 16);
await render('tray.svg', 'trayTemplate@2x.png', 32);
