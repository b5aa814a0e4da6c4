import { BUNDLE } from '../model/app.ts';
import type { App, Phone, Ui } from '../model/phone.ts';
import { box, text } from '../picture/shapes.ts';
import { decoration } from '../ui/elements.ts';
import { centred, type Rect } from '../ui/geometry.ts';
import type { View } from '../ui/view.ts';

// OCR reads a lone zero as a letter.
const STARTING_SCORE = 120;
const POINTS_PER_PLAY = 10;
const COINS_PER_PURCHASE = 100;
// Dark words on light, flat colour: this app is there to be read by OCR.
const INK = '#1c1642';

export function gameApp(phone: Phone): App {
  const count = (id: string): number => Number(phone.settings.get(id));
  const play = (): void => void phone.settings.set('game_score', count('game_score') + POINTS_PER_PLAY);
  const buyCoins = (): void => {
    phone.settings.set('game_coins', count('game_coins') + COINS_PER_PURCHASE);
    phone.record('paid', `${COINS_PER_PURCHASE} coins`);
  };
  phone.settings.set('game_score', STARTING_SCORE).set('game_coins', 50);

  // None of these views has a kind, so the tree says nothing about them.
  function root({ window }: Ui): View[] {
    const band = (share: number): Rect => ({ ...centred(window, 280, 72), y: Math.round(window.height * share) - 36 });
    const words = (share: number, content: string, size: number): View =>
      decoration(band(share), text(band(share), content, { size, weight: 600, colour: INK, align: 'center' }));
    const button = (share: number, content: string, fill: string, onTap: () => void): View => ({
      rect: band(share),
      paint: [box(band(share), fill, 24, '#d9d2f2')],
      children: [words(share, content, 34)],
      onTap,
    });
    return [
      decoration(window, box(window, ['#e6f3ff', '#f1e8ff'])),
      words(0.17, 'Star Hop', 48),
      words(0.32, `Score ${count('game_score')}`, 38),
      words(0.41, `Coins ${count('game_coins')}`, 26),
      button(0.58, 'Play', '#d9fbe4', play),
      button(0.78, 'Buy coins', '#fff4d6', buyCoins),
    ];
  }

  return { bundleId: BUNDLE.game, name: 'Game', icon: { glyph: 'star', fill: ['#b07cff', '#5b34e0'] }, root };
}
