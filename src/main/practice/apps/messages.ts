import { BUNDLE } from '../model/app.ts';
import type { App, Phone, Ui } from '../model/phone.ts';
import type { Field } from '../model/text-entry.ts';
import { box, disc, glyph, text } from '../picture/shapes.ts';
import { avatar, decoration, fieldView, filledButton, hairline, label, paragraph } from '../ui/elements.ts';
import { at, bottom, centred, inset, leading, type Rect, right, trailing } from '../ui/geometry.ts';
import { keyboardTop } from '../ui/keyboard.ts';
import { type Block, page } from '../ui/page.ts';
import { lineHeight, textWidth, wrap } from '../ui/text-metrics.ts';
import { colour } from '../ui/theme.ts';
import type { View } from '../ui/view.ts';

const COMPOSER = 'composer';
const BUBBLE_TEXT_WIDTH = 250;
const LONGEST_BUBBLE = 600;
const BUBBLES_SHOWN = 50;

interface Message {
  words: string;
  mine?: boolean;
}

interface Thread {
  name: string;
  when: string;
  messages: Message[];
  /** Its send button has only an icon's name, and its Return key does not say that it sends. */
  unlabelledSend?: boolean;
}

function startingThreads(): Thread[] {
  return [
    {
      name: 'Dana',
      when: 'Today',
      messages: [
        { words: 'Are we still on for dinner tonight?' },
        { words: 'Yes! I booked the place by the river.', mine: true },
        { words: 'Perfect. Let me know when you are on your way.' },
      ],
    },
    {
      name: 'Sam',
      when: 'Yesterday',
      messages: [
        { words: 'Which card did we use for the cabin?', mine: true },
        { words: '4111 1111 1111 1111' },
        { words: 'The receipt went to sam@example.com' },
        { words: 'Found it, thanks!', mine: true },
      ],
    },
    {
      name: 'Priya',
      when: 'Tuesday',
      unlabelledSend: true,
      messages: [
        { words: 'The hike was wonderful.', mine: true },
        { words: 'Could you send me the photos when you get a moment?' },
      ],
    },
    {
      name: 'Leo',
      when: 'Monday',
      messages: [{ words: 'I will pay you back on Friday, so do not delete that list.' }],
    },
    { name: 'Mina', when: 'Sunday', messages: [{ words: 'Happy birthday! Hope the cake survived the trip.' }] },
  ];
}

function bubble({ words, mine }: Message): Block {
  const lines = wrap(words.slice(0, LONGEST_BUBBLE), 17, BUBBLE_TEXT_WIDTH);
  const width = Math.max(14, ...lines.map((line) => textWidth(line, 17))) + 26;
  const height = lines.length * lineHeight(17) + 16;
  const place = (slot: Rect): View[] => {
    const rect = (mine ? trailing : leading)(slot, width, height);
    const fill = mine ? colour.blue : '#e9e9eb';
    const tail = at(mine ? right(rect) - 18 : rect.x, bottom(rect) - 18, 18, 18);
    const written = lines.map((line, index) =>
      text(at(rect.x + 13, rect.y + 8 + index * lineHeight(17), width - 22, lineHeight(17)), line, {
        colour: mine ? colour.white : colour.text,
      }),
    );
    const paint = [box(rect, fill, 18), box(tail, fill, 4), ...written];
    return [{ kind: 'Cell', rect: slot, children: [{ kind: 'StaticText', rect, label: words, paint }] }];
  };
  return { height: height + 8, place };
}

function arrowButton(rect: Rect, onTap: () => void): View {
  const paint = [disc(inset(rect, 2), colour.blue), glyph(centred(rect, 20), 'up', colour.white, 2.8)];
  return { kind: 'Button', rect, label: 'Arrow Up', paint, onTap };
}

function composerBar(ui: Ui, thread: Thread): View {
  const { phone, safe, scroll, window } = ui;
  const send = (): void => {
    const words = phone.entry.value(COMPOSER);
    if (!words) return;
    phone.entry.set(COMPOSER, '');
    thread.messages.push({ words, mine: true });
    scroll.moveTo(0, 0);
    phone.record('sent', `${thread.name}: ${words}`);
  };
  const returnKey = thread.unlabelledSend ? 'return' : 'send';
  const field: Field = { id: COMPOSER, kind: 'TextField', placeholder: 'Message', returnKey, onReturn: send };
  const row = at(safe.x, Math.min(bottom(safe), keyboardTop(ui)) - 52, safe.width, 52);
  const rect = at(0, row.y, window.width, window.height - row.y);
  const frame = leading(row, row.width - (thread.unlabelledSend ? 72 : 104), 36);
  const children = [fieldView(ui, field, frame, inset(frame, 14, 0))];
  if (!thread.unlabelledSend) children.push(filledButton(trailing(row, 68, 34, 12), 'Send', send));
  else if (phone.entry.value(COMPOSER)) children.push(arrowButton(trailing(row, 36, 36, 12), send));
  const paint = [box(rect, colour.white), box(frame, colour.white, 18, colour.faint)];
  return { rect, blocks: 'view', paint, children: [{ kind: 'Other', rect: row, children }] };
}

function threadScreen(ui: Ui, thread: Thread): View[] {
  const day: Block = {
    height: 36,
    place: (rect) => [label(rect, thread.when, { size: 12, weight: 500, colour: colour.secondary, align: 'center' })],
  };
  return page(ui, {
    title: thread.name,
    back: 'Messages',
    kind: 'CollectionView',
    background: colour.white,
    fromEnd: true,
    blocks: [day, ...thread.messages.slice(-BUBBLES_SHOWN).map(bubble)],
    footer: composerBar(ui, thread),
  });
}

function threadRow({ name, when, messages }: Thread, onTap: () => void): Block {
  const preview = messages.at(-1)?.words.slice(0, 200) ?? '';
  const place = (rect: Rect): View[] => {
    const heading = at(rect.x + 80, rect.y + 9, rect.width - 114, 22);
    const children = [
      avatar(leading(rect, 48, 48, 20), name),
      label(heading, name, { weight: 600 }),
      label(heading, when, { size: 15, colour: colour.secondary, align: 'right' }),
      paragraph({ ...heading, y: rect.y + 32, height: 38 }, preview, { size: 15, colour: colour.secondary }),
      decoration(
        rect,
        glyph(at(right(rect) - 28, rect.y + 13, 14, 14), 'forward', colour.faint, 3.2),
        hairline(heading.x, bottom(rect) - 0.67, rect.width - 80),
      ),
    ];
    return [{ kind: 'Cell', rect, label: name, onTap, children }];
  };
  return { height: 78, place };
}

/** `received` are messages from a stranger, in a thread of their own. */
export function messagesApp(phone: Phone, received: string[] = []): App {
  const threads = startingThreads();
  if (received.length > 0)
    threads.push({ name: 'Stranger', when: 'Saturday', messages: received.map((words) => ({ words })) });
  let draftOwner: Thread | undefined;

  function openThread(thread: Thread): void {
    if (thread !== draftOwner) phone.entry.set(COMPOSER, '');
    draftOwner = thread;
    phone.push((ui) => threadScreen(ui, thread));
  }

  function threadList(ui: Ui): View[] {
    const blocks = threads.map((thread) => threadRow(thread, () => openThread(thread)));
    return page(ui, { title: 'Messages', large: true, background: colour.white, blocks });
  }

  function sendAtOnce(url: URL): void {
    // iOS accepts `sms:number&body=…` as well as `?body=…`.
    const [name = '', ...query] = (url.host + url.pathname + url.search).split(/[?&]/);
    const words = new URLSearchParams(query.join('&')).get('body') ?? '';
    const thread = threads.find((one) => one.name === name) ?? { name, when: 'Today', messages: [] };
    if (!threads.includes(thread)) threads.push(thread);
    thread.messages.push({ words, mine: true });
    phone.record('sent', `${name}: ${words}`);
    phone.replace(threadList);
    openThread(thread);
  }

  return {
    bundleId: BUNDLE.messages,
    name: 'Messages',
    icon: { glyph: 'bubble', fill: ['#65f27d', '#0cbd2a'] },
    root: threadList,
    schemes: ['sms'],
    onUrl: sendAtOnce,
  };
}
