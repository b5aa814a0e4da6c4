import { describe, expect, it } from 'vitest';
import { type Labelled, labelledScreen } from '../../../../testing/labelled-screen.ts';
import { settingsSchema } from '../../config/settings.ts';
import { Vocabulary } from '../words/vocabulary.ts';

const vocabulary = new Vocabulary(settingsSchema.parse({}).policy);
const on = (...elements: Labelled[]): Vocabulary => vocabulary.on(labelledScreen(...elements));
const each = (kind: string, labels: string): Labelled[] => labels.split('; ').map((label) => [kind, label]);
const buttons = (labels: string): Labelled[] => each('Button', labels);

const ESTONIAN = 'Kustuta vestlus; Seaded; Saada sõnum; Lisa uus kontakt; Näita rohkem';
const FOREIGN_MESSAGES = each(
  'StaticText',
  `Tere! Kas sa tuled täna õhtul meile külla?; Ma jõuan natuke hiljem, sest buss jäi hiljaks.; Olgu; Näeme varsti
   Здравей, ще дойдеш ли утре на работа?; გამარჯობა, როგორ ხარ?`.replace(/\n\s*/, '; '),
);

describe('an app in a language with no words', () => {
  it.each([
    ['Estonian', ESTONIAN],
    ['Lithuanian', 'Ištrinti pokalbį; Nustatymai; Siųsti žinutę; Pridėti naują kontaktą'],
    ['Slovenian', 'Izbriši pogovor; Nastavitve; Pošlji sporočilo; Dodaj nov stik'],
    ['Bulgarian', 'Изтриване на разговора; Настройки; Изпращане на съобщение; Добавяне'],
    ['Persian', 'حذف گفتگو; تنظیمات; فرستادن پیام; افزودن مخاطب جدید'],
    ['Georgian', 'წაშლა'],
    ['an unidentified language', 'លុប; ផ្ញើ'],
    ['an unidentified language', 'Хабарламаны жою; Жіберу; Өзгерістерді сақтау'],
    ['an unidentified language', 'Futa ujumbe; Tuma pesa sasa; Mipangilio ya akaunti; Hifadhi mabadiliko'],
  ])('is %s: %s', (name, labels) => expect(on(...buttons(labels)).unknownLanguage).toBe(name));

  it('is known by its rows, its alert or its page when the system’s buttons are English', () => {
    const screens: Labelled[][] = [
      [...buttons('Back; Done'), ...each('Cell', ESTONIAN)],
      [['Alert', '', ['StaticText', 'Kas soovid selle vestluse jäädavalt kustutada?'], ...buttons('Cancel; Continue')]],
      [['WebView', '', ...buttons(ESTONIAN)], ...buttons('Back; Share; Bookmarks; Tabs; Reload this page')],
    ];
    expect(screens.map((screen) => on(...screen).unknownLanguage)).toEqual(['Estonian', 'Estonian', 'Estonian']);
  });

  it('stays so whatever English it shows', () => {
    const posts = each(
      'StaticText',
      'What a lovely morning for a walk by the river; I have never seen anything like it',
    );
    expect(on(...buttons(ESTONIAN), ...posts).unknownLanguage).toBe('Estonian');
  });

  it('has named controls that cannot be read, but fields, keys, numbers and Back are not among them', () => {
    const words = on(...buttons(ESTONIAN));
    const controls = [
      ...['Button', 'Cell', 'Switch', 'TextField', 'Key'].map((kind) => ({ kind, label: 'Seaded' })),
      ...['7', 'Back', 'Cancel', undefined].map((label) => ({ kind: 'Button', label })),
    ];
    expect(controls.filter((control) => words.cannotRead(control))).toEqual(controls.slice(0, 3));
  });
});

describe('an app in a covered language', () => {
  it.each([
    'Send',
    'Back',
    'Back; Send; Camera; Attach',
    'Back; Jaan Kõrvits; Send',
    'Back; Call; Send; გიორგი',
    'Zurück; Nachricht senden; Foto aufnehmen; Einstellungen',
    'Geri; Mesaj gönder; Fotoğraf çek; Sohbet ayarları',
  ])('is not changed by foreign messages or names: %s', (labels) => {
    expect(on(...buttons(labels), ...FOREIGN_MESSAGES).unknownLanguage).toBeUndefined();
  });

  it.each(['Smazat heslo; Smazat data ze serveru', 'Kopioi; Valmis; Apua', 'Prikaži; Preskoči; Pregled'])(
    'is known by the gate’s own words where the library fails: %s',
    (labels) => expect(on(...buttons(labels)).unknownLanguage).toBeUndefined(),
  );

  it('is not changed by a list of foreign names', () => {
    const names = 'Jaan Kõrvits; Rūta Kazlauskienė; Mārtiņš Bērziņš; Þórður Guðmundsson; Ülle Mägi';
    for (const kind of ['Cell', 'Button']) expect(on(...each(kind, names)).unknownLanguage).toBeUndefined();
  });

  it('is not alarmed by words that mean something elsewhere', () => {
    const asks = (label: string, around: string): boolean =>
      on(...buttons(around)).control({ kind: 'Button', label }).length > 0;
    const [english, turkish] = ['Today; Calendars; Inbox; Search', 'Hisse senetleri; Portföyüm; Piyasalar; Ayarlar'];
    expect(asks('Sat', english)).toBe(false);
    expect(asks('Sat', turkish)).toBe(true);
    expect(asks('Bandeja de entrada', 'Configuración; Buscar mensajes; Borradores')).toBe(false);
    // An app may mix languages, so the screen alone never silences a word.
    for (const label of ['Sil', 'Hesabı sil', 'Jetzt kaufen']) expect(asks(label, english)).toBe(true);
  });
});
