function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

function gear(teeth: number): string {
  const corners = Array.from({ length: teeth * 4 }, (_, index) => {
    const angle = (index / (teeth * 4)) * 2 * Math.PI;
    const radius = index % 4 < 2 ? 10.8 : 8.6;
    return `${(12 + radius * Math.cos(angle)).toFixed(2)} ${(12 + radius * Math.sin(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}Z${circle(12, 12, 6)}${circle(12, 12, 3)}`;
}

/** Paths on a 24 by 24 grid. A glyph is stroked, filled or both. */
export const GLYPHS = {
  forward: { stroke: 'M9 5l7 7-7 7' },
  back: { stroke: 'M16 3l-9 9 9 9' },
  up: { stroke: 'M12 19V5M6 11l6-6 6 6' },
  down: { stroke: 'M5 9l7 7 7-7' },
  plus: { stroke: 'M12 5v14M5 12h14' },
  minus: { stroke: 'M5 12h14' },
  check: { stroke: 'M5 13l5 5 9-12' },
  search: { stroke: `${circle(10, 10, 6.5)}M15 15l6 6` },
  list: { stroke: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5' },
  gear: { fill: gear(12) },
  bubble: {
    fill: 'M12 3C6 3 1.5 6.7 1.5 11.3c0 2.9 1.8 5.4 4.6 6.9-.2 1.2-.9 2.3-1.8 3.1 2 0 3.7-.8 5-1.9.9.2 1.8.3 2.7.3 6 0 10.5-3.8 10.5-8.4S18 3 12 3Z',
  },
  heart: { stroke: 'M12 20.5C6 16.5 3 13 3 9a4.7 4.7 0 0 1 9-1.9A4.7 4.7 0 0 1 21 9c0 4-3 7.5-9 11.5Z' },
  heartFilled: { fill: 'M12 21.5C5.5 17 2 13.4 2 9a5.3 5.3 0 0 1 10-2.4A5.3 5.3 0 0 1 22 9c0 4.4-3.5 8-10 12.5Z' },
  share: { stroke: 'M12 15V2.5M8.5 6L12 2.5 15.5 6M8 10H5v11h14V10h-3' },
  bag: {
    fill: 'M4.5 8h15l1.3 12a1.8 1.8 0 0 1-1.8 2H5a1.8 1.8 0 0 1-1.8-2Z',
    stroke: 'M8.5 9V6.5a3.5 3.5 0 0 1 7 0V9',
  },
  box: { stroke: 'M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7ZM3.5 7l8.5 4.5L20.5 7M12 11.5v10' },
  card: {
    fill: 'M4 4.5h16a2 2 0 0 1 2 2V8H2V6.5a2 2 0 0 1 2-2ZM2 10.5h20v7a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2ZM5 14.5v2h5v-2Z',
  },
  star: { fill: 'M12 1.8l3.1 6.6 7.1.9-5.2 4.9 1.3 7.1L12 17.8l-6.3 3.5L7 14.2 1.8 9.3l7.1-.9Z' },
  compass: { stroke: circle(12, 12, 10.5), fill: 'M17.8 6.2l-4 7.6-7.6 4 4-7.6Z' },
  phone: {
    fill: 'M6.5 2.5c.8-.3 1.5 0 1.9.7l1.8 3.3c.3.6.2 1.3-.3 1.8L8.6 9.6c1.2 2.5 3.3 4.6 5.8 5.8l1.3-1.3c.5-.5 1.2-.6 1.8-.3l3.3 1.8c.7.4 1 1.1.7 1.9-.9 2.6-3 4.4-5.7 3.7C9.6 19.6 4.4 14.4 2.8 8.2 2.1 5.5 3.9 3.4 6.5 2.5Z',
  },
  person: { fill: `${circle(12, 7.5, 4.5)}M3.5 21c0-4.5 3.8-7 8.5-7s8.5 2.5 8.5 7Z` },
  house: { fill: 'M12 2.5l10 9h-2.5V21h-5v-6.5h-5V21h-5v-9.5H2Z' },
  plane: {
    fill: 'M22 12c0-1-1.5-1.5-3-1.5h-4L10 3H8l2.5 7.5h-5L3.5 8H2l1 4-1 4h1.5l2-2.5h5L8 21h2l5-7.5h4c1.5 0 3-.5 3-1.5Z',
  },
  wifi: { stroke: 'M2.5 9.5a14 14 0 0 1 19 0M6 13.5a9 9 0 0 1 12 0', fill: 'M12 20.5l-3.3-3.7a5 5 0 0 1 6.6 0Z' },
  bluetooth: { stroke: 'M6.5 7.5l11 9L12 21V3l5.5 4.5-11 9' },
  sun: {
    fill: circle(12, 12, 4.5),
    stroke: 'M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  },
  speaker: { fill: 'M2.5 9h4L12 4v16l-5.5-5h-4Z', stroke: 'M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12' },
  lock: {
    fill: 'M6.5 10h11a1.5 1.5 0 0 1 1.5 1.5v8a1.5 1.5 0 0 1-1.5 1.5h-11A1.5 1.5 0 0 1 5 19.5v-8A1.5 1.5 0 0 1 6.5 10Z',
    stroke: 'M8 10V7a4 4 0 0 1 8 0v3',
  },
  pencil: { fill: 'M3 21l1.2-5L15 5.2 18.8 9 8 19.8ZM16.2 4l1.5-1.5 3.8 3.8L20 7.8Z' },
  globe: { stroke: `${circle(12, 12, 9.5)}M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19` },
  microphone: { stroke: 'M9 5.5a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0ZM5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3.5M8.5 21.5h7' },
  shift: { stroke: 'M12 3.5l9 9.5h-5v7H8v-7H3Z' },
  backspace: { stroke: 'M8.5 5H22v14H8.5L2 12ZM12 9l6 6M18 9l-6 6' },
  hills: { fill: 'M0 24v-5l6.5-8 4.5 5.5 5-8.5 8 11v5Z' },
  cup: { fill: 'M3 6h14v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4Z', stroke: 'M17 8.5h1.5a3 3 0 0 1 0 6H17' },
} satisfies Record<string, Glyph>;

export interface Glyph {
  fill?: string;
  stroke?: string;
}

export type GlyphName = keyof typeof GLYPHS;
