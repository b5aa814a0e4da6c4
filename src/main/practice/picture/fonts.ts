import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { FONT_SCALE } from '../ui/text-metrics.ts';

const SUBSETS: string[] = ['latin', 'latin-ext', 'cyrillic', 'greek'];
const SYSTEM_FALLBACKS: string[] = [
  'Apple Color Emoji',
  'Noto Color Emoji',
  'Segoe UI Emoji',
  'PingFang SC',
  'Noto Sans CJK SC',
  'Microsoft YaHei',
  'Geeza Pro',
  'Noto Sans Arabic',
  'Segoe UI',
  'DejaVu Sans',
];
const familiesByWeight: Map<number, string> = new Map();

function registerWeight(weight: number): string {
  const require = createRequire(import.meta.url);
  const bundled = SUBSETS.map((subset) => {
    const family = `Practice ${subset} ${weight}`;
    // Read here, because the native loader cannot see inside an Electron archive.
    const file = readFileSync(require.resolve(`@fontsource/inter/files/inter-${subset}-${weight}-normal.woff2`));
    GlobalFonts.register(file, family);
    return family;
  });
  const installed = SYSTEM_FALLBACKS.filter((family) => GlobalFonts.has(family));
  const families = [...bundled, ...installed].map((family) => `"${family}"`).join(', ');
  familiesByWeight.set(weight, families);
  return families;
}

export function font(size: number, weight: number): string {
  return `${(size * FONT_SCALE).toFixed(2)}px ${familiesByWeight.get(weight) ?? registerWeight(weight)}`;
}
