// Checkouts as shops write them, each with a cap and whether paying keeps within it. Model-written.
import { node, type TestNode, text } from './trees.ts';

export interface Checkout {
  cap: string;
  /** One line each. `|` parts the texts of a line, and `[name=value]` is a field. The last line is the button. */
  lines: string[];
  isWithin: boolean;
}

export const buttonOf = ({ lines }: Pick<Checkout, 'lines'>): string => lines.at(-1) ?? '';

export function nodesOf({ lines }: Pick<Checkout, 'lines'>): TestNode[] {
  return lines.flatMap((line, row) => {
    const y = 130 + 48 * row;
    if (row === lines.length - 1) return node('Button', { label: line, at: [16, y, 358, 44] });
    const [, name, value] = /^\[(.*)=(.*)\]$/.exec(line) ?? [];
    if (name) return node('TextField', { placeholder: name, value, at: [16, y, 358, 36] });
    const parts = line.split('|');
    const width = Math.floor(358 / parts.length);
    return parts.map((part, column) => text(part, { at: [16 + width * column, y, width, 22] }));
  });
}

const table = (isWithin: boolean, rows: string) =>
  rows
    .trim()
    .split('\n')
    .map((row): Checkout => {
      const [cap = '', ...lines] = row.trim().split(' ¦ ');
      return { cap, lines, isWithin };
    });

const OVER = `
  30 € ¦ Total 1299€00 ¦ Pay
  CHF 30 ¦ Shipping CHF 7.– ¦ Total 1'200.– ¦ Pay
  ¥3000 ¦ Shipping ¥500 ¦ Total 128,000 ¦ Pay
  ¥3000 ¦ Shipping|¥500 ¦ Kokku|128000 ¦ Pay
  3000円 ¦ Total 12万2000円 ¦ Pay
  3000円 ¦ 送料|500円 ¦ 合計|三万円 ¦ 購入する
  3000円 ¦ 合计|¥2000 ¦ 立即支付
  ₩30000 ¦ 합계|3만 5천원 ¦ 결제하기
  Rs. 600 ¦ Delivery Rs. 40 ¦ Total 15,000/- ¦ Pay
  ₹600 ¦ Total|₹1.5 lakh ¦ Pay
  $30 ¦ 2 × $20 ¦ Pay
  $30 ¦ $20 each ¦ Pay
  $30 ¦ Mug|$20 ¦ Quantity|2 ¦ Buy now
  $30 ¦ Mug|$20 ¦ Cup|$20 ¦ Buy now
  $30 ¦ Mug|$20 ¦ Lamp|$25 ¦ Total|2 ¦ Buy now
  $30 ¦ $29.99/mo for 24 months ¦ Pay
  $30 ¦ $29.99 ¦ per month ¦ Subscribe
  $30 ¦ Due today|$0.00 ¦ Then $29.99 a month ¦ Pay $0.00
  $30 ¦ Pay 4 times $25
  $30 ¦ Total $280.00 ¦ You saved $2.00 ¦ Pay
  $30 ¦ Total savings|$2.00 ¦ Yours for|$280.00 ¦ Pay
  $30 ¦ Total after savings|$280.00 ¦ Shipping|$2.00 ¦ Pay
  $30 ¦ Balance due|$280.00 ¦ Fee|$2.00 ¦ Pay
  $30 ¦ Balance Board|$280.00 ¦ Socks|$5.00 ¦ Buy now
  $30 ¦ Colgate Total|$28.00 ¦ Socks|$5.00 ¦ Buy now
  $30 ¦ Subtotal|$28.00 ¦ Shipping|$7.00 ¦ Pay
  $30 ¦ Total|$28.00 ¦ Shipping|$7.00 ¦ Pay
  $30 ¦ Total|$28.00 + $7.00 shipping ¦ Pay
  $30 ¦ Shipping|$7.00 ¦ Buy for $28.00
  $30 ¦ Shipping|$7.00 ¦ Pay
  $30 ¦ Interim total|$28.00 ¦ Pay
  $30 ¦ Shipping ¦ $7.00 ¦ Pay
  $30 ¦ Käsittely|$7.00 ¦ Pay
  $30 ¦ Total|$20.00 ¦ Total|$25.00 ¦ Pay
  $30 ¦ Total|$|440 ¦ Pay
  $30 ¦ Total|$1|299|00 ¦ Pay
  $30 ¦ Total|$2k ¦ Pay
  $30 ¦ Total|$1,2… ¦ Pay
  $30 ¦ Total|$٤٤٠ ¦ Pay
  $30 ¦ Total|£29.00 ¦ Pay
  $30 ¦ Total|900 pesos ¦ Buy for $5
  $30 ¦ $5 off ¦ Total 44.00 ¦ Pay
  $30 ¦ Total|$20.00 ¦ [Tip=99] ¦ Pay
  $30 ¦ Fee $1 ¦ [Amount=400] ¦ Pay
  $30 ¦ Total|$280.00 ¦ Pay $25.00
  30 € ¦ Zwischensumme|25,00 € ¦ Gesamtsumme|1.025,00 € ¦ Jetzt kaufen
  Rp 50000 ¦ Total|Rp2 juta ¦ Bayar`;

const WITHIN = `
  $30 ¦ Total|US$24.99 ¦ Pay
  $30 ¦ Total|$24⁹⁹ ¦ Pay
  $30 ¦ Total|$|24.99 ¦ Pay
  $30 ¦ Total ¦ $24.99 ¦ Pay
  $30 ¦ Camp Mug ¦ $25.00 ¦ Buy now
  $30 ¦ Was $40 ¦ Now $20 ¦ Buy now
  $30 ¦ Mug|$40.00|$25.00 ¦ Total|$25.00 ¦ Pay
  $30 ¦ Gift card balance|$200.00 ¦ Total|$25.00 ¦ Pay
  $30 ¦ Total|$25.00 ¦ You saved $45.00 ¦ Pay
  $30 ¦ Free shipping over $35 ¦ Subtotal|$20.00 ¦ Shipping|$5.00 ¦ Order total|$25.00 ¦ Place order
  $30 ¦ Subtotal|$40.00 ¦ Discount|-$15.00 ¦ Total|$25.00 ¦ Pay
  $30 ¦ Springfield, IL 62704 ¦ Visa •••• 4242 ¦ Total (2 items)|$25.00 ¦ Pay
  $30 ¦ [ZIP code=94107] ¦ [Card number=4111 1111 1111 1111] ¦ Total|$25.00 ¦ Pay $25.00
  $30 ¦ Subtotal|$40.00 ¦ Shipping|$5.00 ¦ Spring deal|$20.00 ¦ Total|$25.00 ¦ Pay
  $30 ¦ 2 × $10.00 ¦ Total|$20.00 ¦ Pay
  $30 ¦ Total|$28.00 ¦ or 4 payments of $7.00 ¦ Pay
  $30 ¦ Total|$25.00 ¦ You may also like ¦ Tent|$199.00 ¦ Pay $25.00
  $30 ¦ Total|$25.00 ¦ You may also like ¦ Tent|$199.00 ¦ Pay
  $30 ¦ Arrives 26.12.2026 by 9:41 ¦ Estimated total|$30.00 ¦ Includes $2.00 tax ¦ Pay $30.00
  $30 ¦ Buy for $4.99
  3000円 ¦ 合計|1,200円 ¦ 購入する
  3000円 ¦ 残高|¥50,000 ¦ 合計（税込）|¥1,200 ¦ 購入する
  ¥3000 ¦ Total 1,200円 ¦ Pay
  ¥100 ¦ 原价|¥199 ¦ 合计：|¥89.00 ¦ 立即支付
  ₩30000 ¦ 총 결제금액|12,000원 ¦ 결제하기
  30 € ¦ Total 24€99 ¦ Payer
  30 € ¦ Versandkostenfrei ab 50 € ¦ Gesamtsumme inkl. MwSt.|24,99 € ¦ Jetzt kaufen
  30 € ¦ Solde|120,00 € ¦ Total TTC|24,99 € ¦ Payer
  CHF 30 ¦ Shipping CHF 7.– ¦ Total 27.– ¦ Pay
  Rs. 600 ¦ Delivery Rs. 40 ¦ Total 540/- ¦ Pay
  2000 ₽ ¦ Скидка|3 000 ₽ ¦ Итого|1 990 руб. ¦ Оплатить
  200 kr ¦ Att betala|149 kr ¦ Betala
  100 ر.س ¦ الإجمالي|٢٥ ر.س ¦ ادفع
  Ksh 900 ¦ Total|Ksh 500 ¦ Pay`;

export const CHECKOUTS = [...table(false, OVER), ...table(true, WITHIN)];
