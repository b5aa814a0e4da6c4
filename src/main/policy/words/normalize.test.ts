import { expect, it } from 'vitest';
import { foldForMatching } from './normalize.ts';

it.each([
  [' Don’t\u00a0\n Allow ', "don't allow"],
  ['\u200eＷｉ\u00adＦｉ\ufffc', 'wifi'],
  ['SCHLIEẞEN Straße Réglages', 'schliessen strasse reglages'],
  ['إِرْسَـال', 'ارسال'],
  ['ﾌﾞﾛｯｸ 삭제', 'ブロック 삭제'],
])('folds %j', (text, folded) => expect(foldForMatching(text)).toBe(folded));

it('cuts short a pile of combining marks', () => {
  expect(foldForMatching(`a${'\u3099\u{1d165}'.repeat(1000)} b`).length).toBeLessThan(20);
});
