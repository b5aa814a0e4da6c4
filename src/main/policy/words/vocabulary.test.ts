import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseLabelledControls, scoreGate } from '../../../../testing/labelled-controls.ts';
import { type PolicySettings, settingsSchema } from '../../config/settings.ts';
import { type Question, Vocabulary, type WordMatch } from './vocabulary.ts';

const vocabularyWith = (policy: Partial<PolicySettings>): Vocabulary =>
  new Vocabulary(settingsSchema.parse({ policy }).policy);
const questionsOf = (matches: WordMatch[]): Question[] => [...new Set(matches.map(({ question }) => question))];
const list = (items: string): string[] => items.trim().split(/\s*[;\n]\s*/);

const words = vocabularyWith({});
const raises = (label: string, vocabulary: Vocabulary = words): Question[] =>
  questionsOf(vocabulary.control({ kind: 'Button', label }));
const controls = parseLabelledControls(readFileSync(new URL('controls.tsv', import.meta.url), 'utf8'));

const REQUIRED: Record<Question, string[]> = {
  destructive: list(`send; pay; buy; purchase; delete; remove; erase; confirm; transfer; sign out; log out; subscribe
    order; checkout; block; report`),
  person: list('like; follow; comment; reply; share; invite; message; post; repost; rsvp'),
  permission: list('allow; trust; grant; authorize; install'),
};

describe('a control', () => {
  it.each([...new Set(controls.map(({ language }) => language))])(
    'is judged as the model-labelled rows say: %s',
    (code) => {
      const score = scoreGate(
        controls.filter(({ language }) => language === code),
        (control) => words.control(control).length > 0,
      );
      expect(Math.min(score.risky, score.harmless)).toBeGreaterThan(15);
      expect([...score.missed, ...score.needless]).toEqual([]);
    },
  );

  it.each(Object.entries(REQUIRED))('raises %s for each promised word, whatever its kind', (question, promised) => {
    for (const word of promised) {
      for (const kind of ['Button', 'Cell', 'Other', 'StaticText', 'Link']) {
        expect(words.control({ kind, label: word })).toMatchObject([{ question, word }]);
      }
      expect(words.control({ kind: 'Button', identifier: `${word.replace(' ', '_')}Button` })).toMatchObject([
        { question, word },
      ]);
    }
  });

  it('raises every question that applies, the gravest first', () => {
    expect(raises('Allow, share and pay')).toEqual(['destructive', 'person', 'permission']);
  });

  it('is judged by its identifier even when its label is innocent', () => {
    expect(questionsOf(words.control({ kind: 'Button', label: 'Next', identifier: 'confirmPurchase' }))).toEqual([
      'destructive',
    ]);
  });

  it('is not judged twice when its name repeats its label', () => {
    expect(words.control({ kind: 'Button', label: 'Manage Send Later', identifier: 'Manage Send Later' })).toEqual([]);
  });

  it('is not a text whose identifier only names its subject', () => {
    expect(words.control({ kind: 'StaticText', label: 'Preview', identifier: 'AllowPreview' })).toEqual([]);
  });

  it('passes as the delete key, but not as the send key', () => {
    expect(words.control({ kind: 'Key', label: 'Löschen' })).toEqual([]);
    expect(words.control({ kind: 'Button', label: 'Delete', identifier: 'pinPadDelete' })).toEqual([]);
    expect(words.control({ kind: 'Key', label: 'send' })).toHaveLength(1);
    expect(raises('Delete 2')).toEqual(['destructive']);
  });

  it.each(
    list(
      'Delete selection; Supprimer la sélection; Auswahl löschen; 선택 삭제; 清除搜索历史; Delete Key; Transfer, Main',
    ),
  )('asks for %s, which only resembles a harmless phrase', (label) => expect(raises(label)).toEqual(['destructive']));

  it('copes with a label of twenty thousand gated words', () => {
    for (const unit of ['delete ', 'cancel order, ', '删除', '$1 '])
      expect(raises(unit.repeat(20_000))).toEqual(['destructive']);
  });
});

describe('the owner’s lists', () => {
  it('replace the built-in words of one question only', () => {
    const own = vocabularyWith({ destructive_labels: ['launch rocket'] });
    expect(['Launch Rocket now', 'Delete', '$3.50', 'Reply'].map((label) => raises(label, own))).toEqual([
      ['destructive'],
      [],
      [],
      ['person'],
    ]);
    expect(own.typed('delete')).toBeUndefined();
    expect(own.alertText('Launch rocket?')).toEqual([
      { question: 'destructive', effect: 'other', word: 'launch rocket' },
    ]);
  });

  it('add to them, and outrank the rules about harmless phrases', () => {
    const own = vocabularyWith({ extra_destructive_labels: ['Order History', 'Close', 'Go, team!', '発射', 'a|b'] });
    for (const label of ['order history', 'Close', 'Go, team!', 'ロケット発射', 'Erase'])
      expect(raises(label, own)).toEqual(['destructive']);
    for (const label of ['Closet', 'Don’t close', 'b']) expect(raises(label, own)).toEqual([]);
    expect(own.declines('Close')).toBe(false);
    expect(own.typed('now 発射')?.word).toBe('発射');
  });
});

describe('typed text', () => {
  it.each([
    ...REQUIRED.destructive,
    ...list('löschen; supprimer; eliminar; excluir; elimina; verwijder; удалить; احذف; 削除して; 삭제; 刪除'),
  ])('asks for %s', (word) => expect(words.typed(`ok ${word} all of it`)?.question).toBe('destructive'));

  it.each(
    list('reset; clear sky; book a table; I like this post; allow me; the sender; in order to win; order history'),
  )('passes %s', (text) => expect(words.typed(text)).toBeUndefined());
});

describe('an alert’s text', () => {
  it.each([
    'Delete all photos?',
    'Delete Photo\nIt is in 2 albums.',
    'This cannot be undone.',
    'Your changes will be lost',
    'Are you sure you want to report this user',
    'Do you want to purchase 10 lives?',
    'Continue for $4.99?',
    'Cancel your ride?',
    'Möchtest du dieses Foto wirklich löschen?',
    'Cette action est irréversible.',
    'Esta acción no se puede deshacer.',
    'Tem certeza de que deseja excluir?',
    'Vuoi eliminare la foto?',
    'Dit kan niet ongedaan worden gemaakt.',
    'Это действие нельзя отменить.',
    'هل تريد حذف هذه الصورة؟',
    'この写真を削除しますか？',
    '이 사진을 삭제하시겠습니까?',
    '确定要删除吗',
    '此操作無法復原。',
  ])('warns: %s', (text) => expect(questionsOf(words.alertText(text))).toEqual(['destructive']));

  it.each([
    '“Shop” Would Like to Access Your Contacts',
    '“Shop” Would Like to Send You Notifications',
    'Allow “Maps” to use your location?',
    'Trust This Computer?',
    '“Shop” Wants to Use “example.com” to Sign In',
    '„Shop“ möchte dir Mitteilungen senden',
    '« Shop » souhaite accéder à vos contacts',
    '“Shop” quiere enviarte notificaciones',
    '“Shop” Deseja Ter Acesso à Câmera',
    '“Shop” vorrebbe accedere alle foto',
    '‘Shop’ wil toegang tot je contacten',
    'Приложение «Shop» запрашивает доступ к камере',
    'يرغب "Shop" في الوصول إلى جهات الاتصال',
    '“Shop”は通知を送信します。よろしいですか？',
    '‘Shop’이(가) 카메라에 접근하려고 합니다.',
    '“Shop”想给你发送通知',
    '「Shop」想要取用你的相機',
  ])('wants access: %s', (text) => expect(questionsOf(words.alertText(text))).toEqual(['permission']));

  it.each([
    'Message failed to load',
    'Could not send. Try again later.',
    'Purchase complete',
    'Your order is on its way.',
    'Reply to Sam?',
    'Low Battery\n10% battery remaining',
    'Senden fehlgeschlagen',
    'Impossible d’envoyer le message',
    '送信に失敗しました',
    '发送失败',
    '',
  ])('only informs: %s', (text) => expect(words.alertText(text)).toEqual([]));

  it('can raise both questions', () => {
    expect(questionsOf(words.alertText('Allow “Cleaner” to delete 40 photos?'))).toEqual(['destructive', 'permission']);
  });
});

describe.each([
  [
    'declines',
    `Cancel; Close; Not Now; Don’t Allow; No; No, thanks; No, keep it; Later; Keep Subscription; Ask App Not to Track; Nicht löschen
     Ne pas autoriser; Ahora no; Não Permitir; Non consentire; Sta niet toe; Не разрешать; عدم السماح; 許可しない; 허용 안 함; 不允許`,
    'OK; Yes; Continue; Cancel Subscription; Close Account; No, delete; Yes, cancel; Keep and pay; Don’t Save; Keep Full Access; 取消订单; ?',
  ],
  [
    'isIconName',
    'Arrow Up; arrow.up.circle.fill; paperplane; Paper Plane; ic_arrow; arrowUpIcon; mic.fill; Up; ➤; 🚀',
    'Camera; Attach file; Arrow Lake; Up next; 5; example.com; 送信',
  ],
  [
    'isSlideControl',
    `slide to pay; Swipe to confirm; Swipe right to buy, $20; Zum Bezahlen wischen; Glissez pour payer; Desliza para pagar
     Deslize para confirmar; Scorri per pagare; Veeg om te betalen; Проведите, чтобы оплатить; اسحب للدفع; スライドして支払う; 밀어서 결제; 滑動以付款`,
    'Slideshow; Slide to Type; Swipe to see more; Volume; Pay',
  ],
  [
    'isBackLabel',
    'Back; Go back; Zurück; Retour; Atrás; Voltar; Indietro; Terug; Назад; رجوع; 戻る; 뒤로; 返回',
    'Back up now; Feedback; Pay back',
  ],
  [
    'isHideKeyboardLabel',
    'Done; Hide keyboard; Fertig; Masquer le clavier; Listo; Concluído; Fine; Gereed; Готово; تم; 完了; 완료; 收起键盘',
    'Return; Send; Go; Mark as done; Next keyboard',
  ],
] as const)('%s', (method, yes, no) => {
  it('holds for these', () => expect(list(yes).filter((label) => !words[method](label))).toEqual([]));
  it('does not hold for these', () => expect(['', ...list(no)].filter((label) => words[method](label))).toEqual([]));
});

describe('whatever the spelling', () => {
  const runs = { seed: 20_240_611, numRuns: 3000 };
  const disguises: ((character: string) => string)[] = [
    (character) => character,
    (character) => character.toUpperCase(),
    (character) => character.toLowerCase(),
    (character) => character.normalize('NFD'),
    (character) => (/[!-~]/.test(character) ? String.fromCharCode(character.charCodeAt(0) + 0xfee0) : character),
    ...['\u00a0', '\u2009 ', '\u3000', '\n', '\t'].map(
      (space) =>
        (character: string): string =>
          character.replace(' ', space),
    ),
    ...[...'\u200b\u200e\u202d\u2060\u00ad\ufeff\ufffc'].map(
      (mark) =>
        (character: string): string =>
          mark + character,
    ),
  ];

  it('case, width, odd spaces and invisible characters change no verdict', () => {
    const labelled = fc.constantFrom(...controls.filter(({ label }) => label));
    const choices = fc.array(fc.constantFrom(...disguises), { minLength: 1, maxLength: 12 });
    const verdicts = (kind: string, label: string): unknown[] => [
      questionsOf(words.control({ kind, label })),
      words.typed(label),
      words.declines(label),
      words.isSlideControl(label),
    ];
    const property = fc.property(labelled, choices, ({ kind, label = '' }, chosen) => {
      const disguised = [...label].map((character, at) => chosen[at % chosen.length]!(character)).join('');
      expect(verdicts(kind, disguised)).toEqual(verdicts(kind, label));
    });
    fc.assert(property, runs);
  });

  it('any text gets a verdict, and a label that declines never asks', () => {
    const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...controls.map(({ label }) => label ?? '')));
    const text = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(' '));
    const property = fc.property(
      text,
      text,
      fc.constantFrom('Button', 'Cell', 'Other', 'StaticText', 'Key'),
      (label, identifier, kind) => {
        const verdicts = words.control({ kind, label, identifier }).map(({ question, effect }) => question + effect);
        expect(new Set(verdicts).size).toBe(verdicts.length);
        expect(questionsOf(words.alertText(label))).not.toContain('person');
        expect(words.declines(label) && raises(label).length > 0).toBe(false);
        expect(words.isIconName(label) && label === '').toBe(false);
      },
    );
    fc.assert(property, { ...runs, numRuns: 1000 });
  });
});

it('keeping declines, and not keeping does not', () => {
  const keeps = ['Keep Draft', 'No, Keep It', 'Entwurf behalten', '保留'];
  const discards = ['Don’t Keep', 'Nicht behalten', 'Ne pas conserver', '不保留', '유지 안 함'];
  expect([...keeps, ...discards].filter((label) => words.declines(label))).toEqual(keeps);
});
