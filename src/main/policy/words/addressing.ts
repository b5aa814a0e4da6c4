// How screens say whom a message is for. What these lists lack makes a rule ask: it is taken for one more recipient,
// or leaves the screen with none.
import { foldForMatching } from './normalize.ts';

const anyOf = (phrases: string): string =>
  phrases
    .split(/\s*,\s*/)
    .map((phrase) => foldForMatching(phrase))
    .join('|');

const CAPTIONS = anyOf(`to, cc, bcc, cc/bcc, recipient, recipients, an, kopie, blindkopie, empfänger, à, cci,
  destinataire, destinataires, para, cco, destinatario, destinatarios, a, ccn, destinatari, aan, per a, prima, komu,
  skrytá kopie, kópia, skrytá kópia, til, kopi, blindkopi, till, kopia, hemlig kopia, vastaanottaja, kopio, piilokopio,
  címzett, másolat, titkos másolat, kepada, ke, do, dw, udw, către, kime, bilgi, gizli, đến, tới, кому, копия,
  скрытая копия, копія, прихована копія, προς, κοιν, אל, עותק, עותק מוסתר, إلى, نسخة, نسخة مخفية, प्रति, ถึง, สำเนา,
  สำเนาลับ, 宛先, 받는 사람, 참조, 숨은 참조, 收件人, 收件者, 抄送, 密送, 副本, 密件副本`);
const HANDING_ON = anyOf(`forward to, forwarding to, send to, sending to, share with, sharing with, reply to,
  weiterleiten an, senden an, teilen mit, transférer à, envoyer à, partager avec, reenviar a, enviar a, compartir con,
  encaminhar para, enviar para, inoltra a, invia a, doorsturen naar, stuur naar, переслать, 转发给, 发送给, 轉寄給, 傳送給,
  転送先, 送信先`);
const OTHER_HEADERS = anyOf(`from, subject, von, betreff, de, objet, asunto, assunto, da, oggetto, van, onderwerp, от,
  тема, 差出人, 件名, 发件人, 主题, 보낸 사람, 제목`);
const PRESENCE = anyOf(`online, offline, active, away, typing, last seen, last active, tap here for contact info,
  imessage, text message, sms, zuletzt online, zuletzt gesehen, schreibt, en ligne, vu à, écrit, en línea, últ vez,
  escribiendo, visto por último, digitando, ultimo accesso, sta scrivendo, laatst gezien, в сети, был, была, печатает,
  у мережі, çevrimiçi, son görülme, متصل, آخر ظهور, オンライン, 온라인, 在线, 在線`);

const CAPTION = new RegExp(`^(?:${CAPTIONS}|${HANDING_ON})[ .*]*:?$`, 'u');
const OTHER_HEADER = new RegExp(`^(?:${OTHER_HEADERS}) ?(?::|$)`, 'u');
const HANDS_ON = new RegExp(`^(?:${HANDING_ON}) (?=\\S)`, 'u');
const SAYS_PRESENCE = new RegExp(`^(?:${PRESENCE})(?: |$)`, 'u');
const FIELD_NAME = /^(?:to|cc|bcc|recipients?)[_-]?(?:text)?(?:field|input|view)?$/i;
const LONGEST_LINE = 2000;

/** “To:”, “Bcc”, “Forward to”, or a field's identifier such as `toField`. */
export function isAddressCaption(text = ''): boolean {
  return text.length < 40 && (CAPTION.test(foldForMatching(text)) || FIELD_NAME.test(text));
}

/** “Subject:” and “From:” end a list of recipients. */
export function isOtherHeader(text = ''): boolean {
  return OTHER_HEADER.test(foldForMatching(text.slice(0, 40)));
}

/** What follows the caption in “To: Sam” or “Forward to Sam”. */
export function addressIn(text = ''): string | undefined {
  const [, caption, rest] = /^([^:：]{1,40})[:：]\s*(\S.*)$/su.exec(text) ?? [];
  if (caption) return isAddressCaption(caption) ? rest : undefined;
  const [opening] = HANDS_ON.exec(foldForMatching(text.slice(0, LONGEST_LINE))) ?? [];
  return opening && text.trim().split(/\s+/).slice(opening.trim().split(' ').length).join(' ');
}

/** “online” and “last seen at 9:41” name nobody. “Online: Sam, Leo” and “active, 14 members” do. */
export function saysPresence(text: string): boolean {
  const folded = foldForMatching(text).replace(/\(.\)|\./g, '');
  return SAYS_PRESENCE.test(folded) && !/[,·•|]/.test(folded);
}
