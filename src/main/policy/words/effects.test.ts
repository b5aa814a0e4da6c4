import { describe, expect, it } from 'vitest';
import { type Labelled, labelledScreen } from '../../../../testing/labelled-screen.ts';
import { settingsSchema } from '../../config/settings.ts';
import { LANGUAGES } from './languages/index.ts';
import { type Control, Vocabulary, type WordMatch } from './vocabulary.ts';

const words = new Vocabulary(settingsSchema.parse({}).policy);
const list = (items: string): string[] => items.trim().split(/\s*[;\n]\s*/);
const effectsOf = (matches: WordMatch[]): string => [...new Set(matches.map(({ effect }) => effect))].join(' ');
const button = (label: string): Control => ({ kind: 'Button', label });

/** Model-labelled. Send; pay; delete; block; sign out; share; allow; refuse to allow; paste; a harmless label. */
const BASICS: Record<string, string> = {
  en: 'Send; Pay now; Delete photo; Block; Sign Out; Share; Allow; Don’t Allow; Paste; Sent items',
  de: 'Senden; Jetzt bezahlen; Foto löschen; Blockieren; Abmelden; Teilen; Erlauben; Nicht erlauben; Einsetzen; Gesendet',
  fr: 'Envoyer; Payez; Supprimer la photo; Bloquer; Se déconnecter; Partagez; Autoriser; Ne pas autoriser; Coller; Envoyés',
  es: 'Envíe; Pagar ahora; Elimine la foto; Bloquear; Cerrar sesión; Compartir; Permitir; No permitir; Pegar; Enviados',
  pt: 'Envie; Pagar agora; Apagar foto; Bloquear; Terminar sessão; Partilhe; Permitir; Não permitir; Colar; Enviadas',
  it: 'Invia; Paga ora; Eliminare la foto; Blocca; Esci; Condividi; Consenti; Non consentire; Incolla; Inviati',
  nl: 'Verstuur; Nu betalen; Foto verwijderen; Blokkeer; Log uit; Delen; Sta toe; Sta niet toe; Plak; Verzonden',
  ru: 'Отправьте; Оплатить; Удалите фото; Заблокировать; Выйти; Поделитесь; Разрешить; Не разрешать; Вставить; Отправленные',
  ar: 'إرسال; ادفع الآن; حذف الصورة; حظر; تسجيل الخروج; مشاركة; السماح; عدم السماح; لصق; الإعدادات',
  ja: '送信; 支払う; 写真を削除; ブロック; ログアウト; 共有; 許可; 許可しない; ペースト; 送信済み',
  ko: '보내기; 결제하기; 사진 삭제; 차단; 로그아웃; 공유; 허용; 허용 안 함; 붙여넣기; 보낸 편지함',
  zh: '发送; 立即支付; 删除照片; 拉黑; 登出; 分享; 允许; 不允许; 粘贴; 发送者',
  ca: 'Envieu; Paga ara; Suprimiu la foto; Bloqueja; Tanca la sessió; Comparteix; Permet; Cancel·la; Enganxa; Enviats',
  hr: 'Pošalji; Platite; Izbrišite sliku; Blokiraj; Odjava; Podijeli; Dopusti; Nemoj dopustiti; Zalijepi; Prijavi se',
  cs: 'Odeslat; Zaplatit; Smazat fotku; Zablokovat; Odhlásit se; Sdílet; Povolit; Nepovolovat; Vložit; Odeslané',
  da: 'Send; Betal nu; Slet foto; Bloker; Log ud; Del; Tillad; Tillad ikke; Sæt ind; Sendt',
  fi: 'Lähetä; Maksa nyt; Poista kuva; Estä; Kirjaudu ulos; Jaa; Salli; Älä salli; Sijoita; Lähetetyt',
  el: 'ΑΠΟΣΤΟΛΗ; Πληρώστε; Διαγραφή εικόνας; Αποκλεισμός; Αποσύνδεση; Κοινή χρήση; Να επιτρέπεται; Να μην επιτρέπεται; Επικόλληση; Απεσταλμένα',
  he: 'שליחה; שלמו; מחיקת תמונה; חסימה; התנתקות; שיתוף; לאפשר; אל תאפשר; הדבקה; הגדרות',
  hi: 'भेजिए; भुगतान करो; फ़ोटो हटाएँ; ब्लॉक करें; लॉग आउट; शेयर करें; अनुमति दें; अनुमति न दें; पेस्ट करें; भेजे गए',
  hu: 'Küldés; Fizetés; Fotó törlése; Letiltás; Kijelentkezés; Megosztás; Engedélyezés; Ne engedélyezze; Beillesztés; Fizetés részletei',
  id: 'Kirim; Bayar sekarang; Hapus foto; Blokir; Keluar; Bagikan; Izinkan; Jangan izinkan; Tempel; Terima kasih',
  ms: 'Hantar; Bayar; Padam foto; Sekat; Log keluar; Kongsi; Benarkan; Jangan benarkan; Tampal; Tetapan',
  no: 'Send; Kjøp nå; Slett bilde; Blokker; Logg ut; Del; Tillat; Ikke tillat; Lim inn; Sendt',
  pl: 'Wyślij; Zapłać; Usuń zdjęcie; Zablokuj; Wyloguj się; Udostępnij; Pozwól; Nie pozwalaj; Wklej; Wysłane',
  ro: 'Trimiteți; Plătește; Ştergere fotografie; Blochează; Deconectare; Distribuie; Permiteți; Nu permiteți; Lipește; Trimise',
  sk: 'Odoslať; Zaplatiť; Vymazať fotku; Zablokovať; Odhlásiť sa; Zdieľať; Povoliť; Nepovoliť; Vložiť; Odoslané',
  sv: 'Skicka; Köp nu; Töm papperskorgen; Blockera; Logga ut; Dela; Tillåt; Tillåt inte; Klistra in; Tom',
  th: 'ส่ง; ชำระเงิน; ลบรูปภาพ; บล็อก; ออกจากระบบ; แชร์; อนุญาต; ไม่อนุญาต; วาง; ส่งออก',
  tr: 'GÖNDER; Satın alın; Fotoğrafı silin; Engelle; ÇIKIŞ YAP; Paylaş; İzin Ver; İzin Verme; Yapıştır; Silinenler',
  uk: 'Надіслати; Сплатіть; Видалити фото; Заблокувати; Вийти; Поділитись; Дозволити; Не дозволяти; Вставити; Надіслані',
  vi: 'Gửi; Bán; Xoá ảnh; Chặn; Đăng xuất; Mời; Cho phép; Không cho phép; Dán; Bạn mới',
};

describe.each(LANGUAGES.map(({ code }) => code))('in %s', (code) => {
  const labels = list(BASICS[code] ?? '');
  const [refusal = '', paste = '', harmless = ''] = labels.slice(7);

  it('each action has its effect and no other', () => {
    const effects = labels.slice(0, 7).map((label) => effectsOf(words.control(button(label))));
    expect(effects).toEqual(['send', 'pay', 'delete', 'social', 'account', 'social', 'access']);
  });

  it('a refusal declines, Paste pastes, and a look-alike passes', () => {
    expect(labels.filter((label) => words.declines(label))).toEqual([refusal]);
    expect(labels.filter((label) => words.pastes(button(label)))).toEqual([paste]);
    expect(words.control(button(harmless))).toEqual([]);
  });
});

it.each(
  list(`
    Move to Trash; Move to Bin; In den Papierkorb legen; In Papierkorb verschieben; Mover a la papelera; Mou a la paperera
    Placer dans la corbeille; Mettre à la corbeille; Déplacer vers la corbeille; Sposta nel cestino; Mover para o lixo
    Verplaats naar prullenmand; Naar prullenbak verplaatsen; Flytta till papperskorgen; Flytt til papirkurven
    Flyt til papirkurv; Siirrä roskakoriin; Przenieś do kosza; Přesunout do koše; Presunúť do koša; Premjesti u smeće
    Áthelyezés a Kukába; Mută la coș; Çöp Sepeti’ne Taşı; Μετακίνηση στον Κάδο; Переместить в Корзину
    Перемістити у Смітник; Pindahkan ke Tong Sampah; Alih ke Sampah; Chuyển vào Thùng rác; ย้ายไปยังถังขยะ
    ट्रैश में ले जाएँ; نقل إلى سلة المهملات; העבר לפח האשפה; ゴミ箱に入れる; 휴지통으로 이동; 移到废纸篓
  `),
)('%s deletes', (label) => expect(effectsOf(words.control(button(label)))).toBe('delete'));

it.each([
  ['Send $40', 'send pay'],
  ['Send and Delete', 'send delete'],
  ['Geld senden', 'send pay'],
  ['Para gönder', 'send pay'],
  ['Enviar para Ana', 'send'],
  ['Eliminar para todos', 'delete'],
  ['Send to Dana', 'send'],
  ['Delete Wang', 'delete'],
  ['Kirim dana', 'send pay'],
  ['Send Pix', 'send pay'],
  ['Send 红包', 'send pay'],
  ['Delete Konto', 'delete account'],
  ['Enviar cash', 'send pay'],
  ['Delete Account', 'delete account'],
  ['Hesabı sil', 'delete account'],
  ['Confirm', 'other'],
  ['Confirm payment', 'pay'],
  ['Slide to pay', 'pay'],
  ['Nu kopen', 'pay'],
  ['Unlock front door', 'access'],
])('%s has the effects: %s', (label, effects) => expect(effectsOf(words.control(button(label)))).toBe(effects));

it.each([
  ['Find My iPhone', 'account'],
  ['Stolen Device Protection', 'account'],
  ['Call Forwarding', 'account'],
  ['Rufweiterleitung', 'account'],
  ['Auto-Renew', 'pay'],
  ['Otomatik yenileme', 'pay'],
  ['Data Roaming', 'pay'],
  ['使用我的地理位置', 'access'],
])('%s is %s on a switch, and nothing on the row that leads to it', (label, effect) => {
  expect(effectsOf(words.control({ kind: 'Switch', label }))).toBe(effect);
  expect(words.control({ kind: 'Cell', label })).toEqual([]);
});

it('an everyday switch passes', () => {
  const labels = list('Auto-Correction; Wi-Fi; Dark Mode; Bold Text; Auto-Lock; Caps Lock');
  expect(labels.flatMap((label) => words.control({ kind: 'Switch', label }))).toEqual([]);
});

it.each([
  ['Save Password?', 'Save', 'Not Now'],
  ['Would you like to save this password?', 'Yes', 'Never for This Website'],
  ['Passwort sichern?', 'Sichern', 'Nicht jetzt'],
  ['Parola kaydedilsin mi?', 'Kaydet', 'Şimdi Değil'],
])('under “%s”, %s stores a secret', (heading, yes, no) => {
  const under = (text: string): Vocabulary =>
    words.on(labelledScreen(['StaticText', text], ...[yes, no].map((label): Labelled => ['Button', label])));
  expect(effectsOf(under(heading).control(button(yes)))).toBe('secret');
  expect(under(heading).control(button(no))).toEqual([]);
  expect(under('Save Draft?').control(button(yes))).toEqual([]);
});

it.each([
  ['Reminders', 'shareCell', ''],
  ['Sign In', 'saveSubmitBtn', ''],
  ['Search', 'sendQueryButton', ''],
  ['Continue', 'saveSubmitBtn', 'send'],
  ['Weiter', 'submitButton', 'send'],
  ['Arrow Up', 'submitButton', 'send'],
  ['Groceries', 'deleteButton', 'delete'],
  ['Gold', 'buyButton', 'pay'],
])('%s with the identifier %s has the effects: %s', (label, identifier, effects) => {
  expect(effectsOf(words.control({ kind: 'Button', label, identifier }))).toBe(effects);
});

it('knows Paste where it has no other words, and not in prose or a refusal', () => {
  const pasting = list('Поставяне; Қою; Prilepi; Įklijuoti; পেস্ট করুন; Paste and Go; Link einfügen; Nu plakken');
  expect(pasting.filter((label) => !words.pastes(button(label)))).toEqual([]);
  expect(words.pastes(button('Don’t Allow Paste'))).toBe(false);
  expect(words.pastes({ kind: 'StaticText', label: 'Tomato paste' })).toBe(false);
});
