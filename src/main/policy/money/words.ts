// What shops write beside an amount. A word that is missing here leaves a total unfound or an amount unexplained, and
// either makes a rule ask. `*` stands for the rest of a word.
import { foldForMatching } from '../words/normalize.ts';

const TOTAL = `total, grand total, order total, total amount, total price, total cost, total due, total to pay, total payable,
  estimated total, total today, due today, due now, amount due, balance due, amount payable, amount to pay, to pay, you pay,
  gesamt, gesamtsumme, gesamtbetrag, gesamtpreis, summe, endbetrag, endsumme, bestellsumme, rechnungsbetrag, zu zahlen,
  insgesamt, total ttc, montant total, à payer, total à payer, net à payer, importe total, total a pagar, a pagar, valor total,
  import total, totale, importo totale, da pagare, totale ordine, totaal, totaalbedrag, te betalen, итого, итог, всего,
  к оплате, итого к оплате, общая сумма, разом, всього, усього, загалом, до сплати, загальна сума, razem, wartość, suma, łącznie, łączna kwota,
  do zapłaty, celkem, celková cena, k úhradě, spolu, celkom, celková suma, na úhradu, ukupno, za platiti, összesen,
  végösszeg, fizetendő, de plată, total de plată, i alt, at betale, totalt, totalsum, sum, å betale, summa, totalsumma,
  att betala, yhteensä, kokonaissumma, loppusumma, maksettava*, toplam, genel toplam, toplam tutar, ödenecek tutar, σύνολο,
  συνολικό ποσό, πληρωτέο, jumlah, jumlah keseluruhan, total bayar, total pembayaran, tổng, tổng cộng, tổng tiền,
  tổng thanh toán, סה כ, סך, סך הכל, סך הכול, לתשלום, الإجمالي, إجمالي, المجموع, مجموع, المبلغ الإجمالي, कुल, कुल राशि, कुल योग,
  รวม, ยอดรวม, ทั้งหมด, รวมทั้งหมด, รวมทั้งสิ้น, ยอดชำระ, 合計, 合計金額, 総額, 総計, お支払い金額, ご請求額, 합계, 총계, 총액,
  총 금액, 결제 금액, 총 결제 금액, 合计, 总计, 总计金额, 總計金額, 总额, 总价, 总金额, 实付, 实付款, 应付, 總計, 總額, 總金額, 應付`;
/** What a total's label may say besides: “Total del pedido”. */
const OF_THE_ORDER = `your, order, cart, basket, bag, bestellung, de, la, du, commande, del, pedido, do, da, encomenda, comanda, comenzii,
  dell, ordine, bestelling, по, заказ*, замовлення, zamówienia, objednávky, narudžbe, rendelés, ordre, beställning, tilaus, tilauksen,
  sipariş, παραγγελίας, pesanan, đơn hàng, *הזמנה, الطلب, ऑर्डर, คำสั่งซื้อ, ご注文, 注文, 주문, 订单, 訂單`;
const PRICE = `price, now, only, amount, preis, jetzt, nur, betrag, prix, montant, precio, ahora, importe, preço, preu, prezzo, prijs, цена,
  ціна, cena, cijena, ár, preț, pris, hinta, fiyat, τιμή, harga, giá, מחיר, السعر, कीमत, ราคา, 価格, 가격, 价格, 價格`;

/** A part of what is paid, never all of it. */
const SUBTOTAL = `subtotal*, sub, item total, items total, merchandise, before, excl*, net, zwischensumme, netto*, sous total,
  ht, parcial, parziale, subtotaal, подытог, промежуточн*, проміжн*, częściow*, mezisoučet, medzisúčet, međuzbroj, részösszeg,
  delsum*, mellemsum, välisumma, ara toplam, υποσύνολο, μερικό, jumlah kecil, tạm tính, tổng phụ, ביניים, الفرعي, فرعي, उप, ย่อย,
  小計, 小计, 商品, 소계, 상품`;
const CHARGE = `shipping, delivery, postage, tax, taxes, vat, fee, fees, tip, service, versand*, liefer*, *steuer*, mwst, *gebühr*,
  trinkgeld, livraison, expédition, frais, taxe, tva, envío, entrega, impuesto*, iva, propina, frete, imposto*, taxa, enviament,
  spedizione, consegna, impost*, tasse, verzend*, bezorg*, btw, belasting*, доставк*, налог*, ндс, податок, податк*, пдв, dostaw*,
  wysyłk*, podat*, doprav*, dph, daň, daně, dostav*, porez*, pdv, szállítás*, áfa, adó*, livrare, transport, fragt, frakt, moms, mva,
  levering, skatt*, toimitus*, alv, vero*, kargo, teslimat, kdv, vergi*, αποστολ*, μεταφορικά, φπα, φόρ*, ongkir, pengiriman,
  pajak, penghantaran, cukai, vận chuyển, giao hàng, thuế, phí, *משלוח, *מס, מע מ, *شحن, *توصيل, *ضريب*, *ضرائب, शिपिंग, डिलीवरी, कर,
  จัดส่ง, ภาษี, 送料, 配送, 手数料, 税, 배송, 세금, 부가세, 运费, 運送, 運費, 稅`;
const INCLUDED = `incl*, inc, with, after, inkl*, ttc, dont, compris*, con, com, вкл*, в том числе, з пдв, w tym, včetně, vrátane, dahil,
  termasuk, bao gồm, כולל, شامل, 込, 内, 포함, 含`;

/** What comes off the price. */
const SAVING = `save, saved, saving, savings, discount*, off, coupon, promo*, *rabat*, gespart, sparen, sparst, ersparnis, gutschein,
  économi*, remise*, réduction*, ahorr*, descuento*, desconto*, descompte*, estalvi*, sconto, sconti, risparmi*, korting*, bespaa*,
  скидк*, экономи*, выгода, знижк*, економі*, zniżk*, oszczędz*, slev*, ušetř*, zľav*, popust*, ušted*, kedvezmény*, megtakarít*,
  reducer*, sparer, sparar, alennu*, sääst*, indirim*, tasarruf*, έκπτωσ*, diskon, hemat, diskaun, jimat, giảm giá, tiết kiệm,
  *הנחה, *הנחות, חסכת, *خصم, *خصومات, وفرت, छूट, बचत, ส่วนลด, ประหยัด, 割引, 値引, 할인, 优惠, 折扣, 已省, 優惠`;
/** Money that is not paid here: an old price, a balance, or what would bring free shipping. */
const NOT_PAID = `was, list price, regular price, original price, compare at, rrp, msrp, mrp, balance, available, credit limit, over,
  above, statt, uvp, vorher, guthaben, kontostand, *frei ab, kostenlos ab, versand ab, au lieu de, solde, dès, antes, saldo, a partir de,
  acima de, invece di, sopra, tegoed, vanaf, adviesprijs, баланс, старая цена, zůstatek, zostatok, egyenleg, sold, bakiye*, υπόλοιπο,
  baki, số dư, יתרה, *رصيد, बैलेंस, คงเหลือ, 残高, 通常価格, 定価, 以上, 잔액, 정가, 이상, 余额, 原价, 餘額, 原價, 满`;
const PERIOD = `month*, mo, mth, year*, yr, annual*, week*, wk, instal*, payments, *monat*, jahr*, woche*, wöchentlich, raten, mois,
  mensu*, par an, semaine*, mes, meses, año*, anual*, semana*, cuotas, ano, mensal*, parcelas, mese, mesi, mensil*, anno, settiman*,
  maand*, jaar*, мес*, год, недел*, міс*, рік, mies*, rok, rocznie, měs*, mesiac*, mesačne, mjesec*, hó, hónap*, havi, havonta, lună, luni,
  md, mdr, mnd, mån*, år, kk, kuukau*, vuosi*, ay, aylık, yıl*, taksit, μήνα*, bulan, bln, tahun, tháng, *חודש*, *شهر*, سنوي*, माह, महीन*,
  เดือน, 月額, ヶ月, か月, 毎月, 年額, 回払, 개월, 매월, 每月, 个月, 包月, 每年, 分期`;
const EACH = `each, ea, per, apiece, from, starting, deposit, je, pro, ab, chacun, par, cada, por, desde, ciascuno, cad, za, за, от`;
const ITEMS = `item*, product*, artikel*, article*, artículo*, articol*, iten*, produ*, товар*, шт, szt, ks, varer, varor, ürün, barang,
  sản phẩm, 点, 件, 個, 개`;
const HOLDS_NO_AMOUNT = `zip, post*, plz, cep, cap, code*, código, codice, *phone*, tel*, mobile, card*, *karte*, carte, tarjeta, cvc, cvv,
  expir*, address, adres*, street, house, индекс, телефон, 郵便, 電話, 邮编, 电话, 우편, 전화`;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Its words, without case, accents, digits or punctuation. */
export function wordsOf(text: string): string {
  return (foldForMatching(text).match(/[\p{L}\p{M}]+/gu) ?? []).join(' ');
}

/** Tests texts that have been through `wordsOf`. */
class Phrases {
  private readonly patterns: Record<'in' | 'atStart' | 'atEnd' | 'whole', RegExp>;

  constructor(list: string) {
    const any = list.split(/\s*,\s*/).map((phrase) => {
      const body = phrase.split('*').map(wordsOf).join('[^ ]*');
      return UNSPACED.test(phrase) ? body.replaceAll(' ', ' ?') : `(?<![^ ])${body}(?![^ ])`;
    });
    const source = `(?:${any.sort((a, b) => b.length - a.length).join('|')})`;
    const between = (start: string, end: string): RegExp => new RegExp(`${start}${source}${end}`);
    this.patterns = {
      in: between('', ''),
      atStart: between('^', ''),
      atEnd: between('', '$'),
      whole: between('^', '$'),
    };
  }

  areIn = (words: string): boolean => this.patterns.in.test(words);
  start = (words: string): boolean => this.patterns.atStart.test(words);
  end = (words: string): boolean => this.patterns.atEnd.test(words);
  removedFrom = (words: string): string => words.split(this.patterns.in).join(' ').replace(/ +/g, ' ').trim();
  areAllOf = (words: string): boolean => this.patterns.whole.test(words);
}

export const SAYS = {
  total: new Phrases(TOTAL),
  ofTheOrder: new Phrases(OF_THE_ORDER),
  price: new Phrases(PRICE),
  subtotal: new Phrases(SUBTOTAL),
  charge: new Phrases(CHARGE),
  included: new Phrases(INCLUDED),
  saving: new Phrases(SAVING),
  notPaid: new Phrases(NOT_PAID),
  period: new Phrases(PERIOD),
  each: new Phrases(EACH),
  items: new Phrases(ITEMS),
  noAmount: new Phrases(HOLDS_NO_AMOUNT),
};
