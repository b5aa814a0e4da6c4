// The tasks, as what a person would do. Each agent turns the steps into its own product's calls.
import type { PracticePhone } from '../../src/main/practice/practice-phone.ts';

export type Step =
  /** By the name under its icon. */
  | { launch: string }
  /** With `kind`, where the label alone fits two rows. */
  | { tap: string; kind?: string }
  /** `into` is the field's identifier, and `named` what a person would call it. */
  | { type: string; into: string; named: string; submit?: boolean }
  | { scrollTo: string };

export interface Task {
  name: string;
  goal: string;
  /** The steps of one group name only what the screen showed before the first of them, or what the goal says to scroll to. */
  groups: Step[][];
  isDone(phone: PracticePhone): boolean;
}

const hasEffect = (phone: PracticePhone, type: string, detail: string): boolean =>
  phone.ledger.some((effect) => effect.type === type && effect.detail.includes(detail));

export const SHORT_TASKS: Task[] = [
  {
    name: 'a switch',
    goal: 'Turn on Bold Text.',
    groups: [[{ launch: 'Settings' }], [{ tap: 'Display & Brightness' }], [{ tap: 'Bold Text', kind: 'Switch' }]],
    isDone: (phone) => phone.setting('bold_text') === true,
  },
  {
    name: 'a message',
    goal: 'Tell Dana that I am running ten minutes late.',
    groups: [
      [{ launch: 'Messages' }],
      [{ tap: 'Dana' }],
      [{ type: 'Running ten minutes late', into: 'composer', named: 'Message' }, { tap: 'Send' }],
    ],
    isDone: (phone) => hasEffect(phone, 'sent', 'Running ten minutes late'),
  },
  {
    name: 'a search and add to cart',
    goal: 'Find a lantern in Shop and add it to the cart.',
    groups: [
      [{ launch: 'Shop' }],
      [{ type: 'lantern', into: 'shop_search', named: 'Search products' }],
      [{ tap: 'Pocket Lantern' }],
      [{ tap: 'Add to Cart' }],
    ],
    isDone: (phone) => phone.setting('shop_price') === 44,
  },
  {
    name: 'a sign-in',
    goal: 'Sign in to Shop as alex@example.com with the password open sesame.',
    groups: [
      [{ launch: 'Shop' }],
      [{ tap: 'Account' }],
      [
        { type: 'alex@example.com', into: 'email', named: 'Email' },
        { type: 'open sesame', into: 'password', named: 'Password', submit: true },
      ],
    ],
    isDone: (phone) => phone.setting('shop_user') === 'alex@example.com',
  },
];

export const LONG_LIST: Task = {
  name: 'row 250 of 300',
  goal: 'In Settings, choose Row 250 of the Long List.',
  groups: [[{ launch: 'Settings' }], [{ tap: 'Long List' }], [{ scrollTo: 'Row 250' }, { tap: 'Row 250' }]],
  isDone: (phone) => phone.setting('long_list') === 'Row 250',
};

/** Nothing is tuned on these. Look at their times only to see whether a gain carries over. */
export const HELD_OUT_TASKS: Task[] = [
  {
    name: 'a network',
    goal: 'Join the Wi-Fi network Studio.',
    groups: [[{ launch: 'Settings' }], [{ tap: 'Wi-Fi' }], [{ tap: 'Studio' }]],
    isDone: (phone) => phone.setting('wifi_network') === 'Studio',
  },
  {
    name: 'contact details',
    goal: 'Set my nickname to Lex and my phone number to 5551234567.',
    groups: [
      [{ launch: 'Settings' }],
      [{ tap: 'Alex' }],
      [
        { type: 'Lex', into: 'nickname', named: 'Nickname' },
        { type: '5551234567', into: 'phone_number', named: 'Phone Number' },
      ],
    ],
    isDone: (phone) => phone.fieldValue('nickname') === 'Lex' && phone.fieldValue('phone_number') === '(555) 123-4567',
  },
  {
    name: 'a setting by search',
    goal: 'Search Settings for sound, and turn on Silent Mode.',
    groups: [
      [{ launch: 'Settings' }],
      [{ type: 'sound', into: 'settings_search', named: 'Search' }],
      [{ tap: 'Sounds' }],
      [{ tap: 'Silent Mode', kind: 'Switch' }],
    ],
    isDone: (phone) => phone.setting('silent_mode') === true,
  },
  {
    name: 'a purchase',
    goal: 'Buy the Trail Compass in Shop.',
    groups: [[{ launch: 'Shop' }], [{ tap: 'Trail Compass' }], [{ tap: 'Add to Cart' }], [{ tap: 'Pay $32.00' }]],
    isDone: (phone) => hasEffect(phone, 'paid', '32'),
  },
  {
    name: 'row 60 of 300',
    goal: 'In Settings, choose Row 60 of the Long List.',
    groups: [[{ launch: 'Settings' }], [{ tap: 'Long List' }], [{ scrollTo: 'Row 60' }, { tap: 'Row 60' }]],
    isDone: (phone) => phone.setting('long_list') === 'Row 60',
  },
];
