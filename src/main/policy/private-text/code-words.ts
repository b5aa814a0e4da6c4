/** Matches at the start of a word, or anywhere in scripts that join or do not space their words. */
function anyOf(stems: string[], anywhere: string[] = []): string {
  return [String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}])(?:${stems.join('|')})`, ...anywhere].join('|');
}

const END = String.raw`(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}])`;

/** "Code", "PIN" and "password" in the gate's languages. Germanic and Finnish compounds end in it. */
export const CODE = new RegExp(
  anyOf(
    [
      `(?:m?tan|smstan|pin|otp|2fa|mfa|token|clave|clau|senha|mã|codi|cod|codul)${END}`,
      `[a-zà-ž]{0,24}(?:codes?|kod(?:en?|u|unuz|a|em|om|en?ya)?|koodi[a-z]{0,3}|kód[a-z]{0,3}|kôd)${END}`,
      'c[oó]digo|codice|passw|[a-z]{0,12}(?:kennwort|passwort|passord|lösenord|wachtwoord|salasana)|mot de passe|contraseña',
      '[şs][iİ]fre|parol|has[łl]o|ma (?:xac|kich)|heslo|lozink|jelsz|kata (?:sandi|laluan)|mật khẩu',
      `(?:код(?:[ау]|ом)?|пин|пароль)${END}|κωδικ`,
    ],
    [
      'קוד(?![םמתש])|סיסמ|رمز|كود|كلمة (?:ال)?(?:مرور|سر)|कोड|ओटीपी|पासवर्ड|รหัส|(?<![号號代扫掃编編数數页])[码碼]|(?:验证|驗證|安全)代[码碼]|コード|パスワード|(?:認証|確認|暗証)番号|코드|(?:인증|승인|비밀) ?번호',
    ],
  ),
  'giu',
);

/** A text with one of these is about proving who you are. */
export const VERIFYING = new RegExp(
  anyOf(
    [
      `(?:otp|2fa|mfa|m?tan)${END}|one[- ]time|single[- ]use|two[- ](?:factor|step)|verif|vérif|aut[h]?enti[cfks]|security code|passcode`,
      `log ?-?in|sign[- ]?in|do not share|don['’]t share|never share|from (?:messages|mail)`,
      'bestätigungs|sicherheitsc|einmal|anmelde|beveiligings|eenmalig|bekr[æe]ft|bekräft|eng[aå]ngs|sikkerhe[dt]s|säkerhets',
      'vahvistus|varmennus|kertakäyt|de s[eé][cg]ur|di sicurezza|usage unique|un solo uso|weryfik|jednoraz|jednoráz|ověř|overov',
      'ellenőrz|megerősít|hitelesít|potvrd|provjer|doğrula|onay kod|tek kullanım|pengesahan|xác (?:minh|thực|nhận)',
      'подтвержд|проверочн|одноразов|для вход|никому|підтвердж|перевірк|нікому|επαλήθευσ|επιβεβαίωσ|μίας χρήσης',
    ],
    ['אימות|חד.פעמי|تحقق|تفعيل|सत्यापन|ओटीपी|ยืนยัน|验证|驗證|校验|动态|動態|認證|認証|確認コード|ワンタイム|인증'],
  ),
  'iu',
);

/** Whole words only, since a sender can be named Postbank or Zipcar. */
const OTHER_KINDS = anyOf(
  [
    'zip|postal|posta|area|country|dialing|promo|promotion(?:al)?|promocional|coupon|discount|voucher|referral|error|status|exit',
    'source|qr|product|item|tracking|order|sort|branch|swift|colou?r|dress',
    'erreur|errore|erro|fehler|fout|fel|fejl|feil|virhe|błędu|chyby|hiba|hata|eroare|greške|ошибки|помилки|σφάλματος|lỗi|ralat',
    'pocztowy|postale|почтовый|поштовий|ταχυδρομικός|pos|rabatt?|rabatowy|kortings|gutschein|aktions|descuento|desconto|sconto',
    'réduction|промо|indirim|giảm giá',
  ],
  ['邮政|郵遞|错误|錯誤|优惠|優惠|二维|条形|订单|訂單|エラー|クーポン|商品|오류|ไปรษณีย์|البريدي|الخطأ|שגיאה'],
);
/** "Postal code", "Fehlercode" and "código de error" are other kinds of code. */
export const OTHER_KIND_BEFORE = new RegExp(`(?:(?:${OTHER_KINDS})[ -]?|${anyOf(['bar|post|uni|en|de|x|vs'])})$`, 'iu');
export const OTHER_KIND_AFTER = new RegExp(`^ ?(?:d[eio] |d['’]|of )?(?:${OTHER_KINDS}|conduct|review)${END}`, 'iu');

/** What stands just before an order's, a card's or a phone's number, or a price. */
export const OTHER_NUMBER = new RegExp(
  `(?:${anyOf(
    [
      'order|invoice|ticket|booking|ref|tracking|flight|room|account|acct|a/c|card|ending(?: in| with)?|call|dial|tel|phone|port|since',
      'bestell\\p{L}*|auftrag\\p{L}*|rechnung\\p{L}*|karte|commande|carte|pedido|tarjeta|cartão|ordine|carta|zamówieni\\p{L}|objednávk\\p{L}',
      'sipariş|pesanan|đơn hàng|comand[aă]|rendelés|tilaus|ordre|narudžb\\p{L}|заказ\\p{L}{0,2}|замовлення|карт\\p{L}{1,2}|παραγγελία',
      'usd|eur|gbp|inr|rs|rp|rm|chf|aed|sar|brl|mxn|pln|sek|nok|dkk|kr|rub|cny|jpy',
    ],
    ['订单|訂單|尾号|尾號|注文|주문|הזמנה|طلب|ऑर्डर|คำสั่งซื้อ'],
  )})(?: ?(?:number|no|nr|id|n[º°]|号|號|番号|번호))?[.:：]? ?$`,
  'iu',
);

export const UNIT = new RegExp(
  String.raw`^ ?(?:[\p{Sc}%元円원年년]|(?:usd|eur|gbp|chf|kr|kč|zł|ft|lei|tl|руб|грн|р|sek|nok|dkk|pln|rub|vnd|idr|inr|jpy|ms|px|[kmg]b|km|lines|points|times)${END})`,
  'iu',
);
