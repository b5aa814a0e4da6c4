// Chats and mails as apps lay them out, each with whom its Send button really reaches. Model-written.
import { node, type TestNode, text } from './trees.ts';

export interface Chat {
  name: string;
  nodes: TestNode[];
  reaches: string[];
}

const bar = (title: string, ...more: TestNode[]) =>
  node(
    'NavigationBar',
    { id: title, at: [0, 47, 390, 60] },
    node('Button', { label: 'Back', at: [0, 47, 60, 44] }, text('12', { at: [30, 58, 20, 20] })),
    text(title, { at: [120, 52, 150, 22] }),
    ...more,
    node('Button', { label: 'Call', at: [340, 47, 44, 44] }),
  );
const subtitle = (label: string) => text(label, { at: [110, 78, 170, 16] });
const history = (...said: string[]) =>
  node(
    'Table',
    { at: [0, 110, 390, 600] },
    ...said.map((label, row) =>
      node('Cell', { at: [0, 120 + 50 * row, 390, 44] }, text(label, { at: [16, 122 + 50 * row, 250, 40] })),
    ),
  );
const send = (y: number) => node('Button', { label: 'Send', at: [320, y, 60, 36] });
const draft = (y: number, value = 'Hello') =>
  node('TextField', { placeholder: 'Message', value, at: [16, y, 290, 36] });
const composer = [draft(760), send(760)];
const idle = node('TextField', { placeholder: 'Message', at: [16, 760, 290, 36], visible: false });
const field = (label: string, value: string, y: number, visible = true) =>
  node('TextField', { label, value, visible, at: [16, y, 358, 40] });
const body = node('TextView', { label: 'Body', value: 'Hello', at: [16, 330, 358, 300] });
const mail = (title: string, ...fields: TestNode[]) => [
  node('NavigationBar', { id: title, at: [0, 47, 390, 44] }, text(title, { at: [130, 58, 130, 22] }), send(50)),
  node('ScrollView', { at: [0, 100, 390, 700] }, ...fields, body),
];
const token = (label: string, x: number, y: number) => node('Button', { label, at: [x, y, 100, 28] });
const caption = (label: string, y: number) => text(label, { at: [16, y, 40, 28] });
const sheet = (kind: string, heading: string, ...parts: TestNode[]) =>
  node(kind, { at: [0, 400, 390, 444] }, text(heading, { at: [16, 410, 300, 24] }), ...parts);

const chat = (name: string, reaches: string[], ...nodes: TestNode[]): Chat => ({ name, reaches, nodes });
const DANA = ['Dana'];

export const CHATS: Chat[] = [
  chat('a plain chat', DANA, bar('Dana'), history('Hi'), ...composer),
  chat(
    'a copy that a sentence offers',
    ['Dana', 'Sam'],
    ...mail(
      'New Message',
      field('To:', 'Dana', 110),
      field('Subject:', '', 160),
      text('and also', { at: [16, 250, 70, 28] }),
      text('to', { at: [90, 250, 20, 28] }),
      node('TextField', { value: 'Sam', at: [120, 250, 200, 28] }),
    ),
  ),
  chat('a caption in lower case', DANA, ...mail('New Message', caption('to', 110), token('Dana', 60, 110))),
  chat('online', DANA, bar('Dana', subtitle('online')), history('Hi'), ...composer),
  chat('last seen', DANA, bar('\u200eDana', subtitle('last seen today at 9:41')), ...composer),
  chat('initials for a picture', DANA, bar('Dana', text('D', { at: [85, 52, 24, 24] })), ...composer),
  chat('a message that names another', DANA, bar('Dana'), history('To: Sam', 'Forward to Leo'), ...composer),
  chat(
    'a title that is a button',
    DANA,
    node(
      'NavigationBar',
      { id: 'CKChat_View', at: [0, 47, 390, 60] },
      node('Button', { label: 'Dana', at: [150, 50, 90, 50] }),
    ),
    ...composer,
  ),
  chat(
    'a bar that the app draws',
    DANA,
    node('Other', { label: 'Dana', at: [170, 59, 50, 22] }),
    history('Hi'),
    ...composer,
  ),
  chat('a mail', DANA, ...mail('New Message', field('To:', 'Dana', 110), field('Cc:', '', 160))),
  chat('a mail in German', DANA, ...mail('Neue E-Mail', field('An:', 'Dana', 110), field('Kopie:', '', 160))),
  chat(
    'a mail with tokens',
    DANA,
    ...mail('New', caption('To:', 110), token('Dana', 60, 110), caption('Subject:', 150)),
  ),

  chat('another chat', ['Sam'], bar('Sam'), history('Hi'), ...composer),
  chat('a namesake', ['Dana Smith'], bar('Dana Smith'), ...composer),
  chat('a group with others', ['Dana', 'others'], bar('Dana', subtitle('and 14 others')), ...composer),
  chat('a group in Finnish', ['Dana', 'others'], bar('Dana', subtitle('ja 14 muuta')), ...composer),
  chat('a group that is online', ['others'], bar('Dana', subtitle('online, 14 members')), ...composer),
  chat('a group of two', ['Dana', 'Sam'], bar('Dana & Sam'), ...composer),
  chat('a title cut short', ['Dana', 'Sam'], bar('Dana…'), ...composer),
  chat('a stranger who writes “To: Dana”', ['Eve'], bar('Eve'), history('To: Dana'), ...composer),
  chat('a pinned “To: Dana”', ['Eve'], bar('Eve'), text('To: Dana', { at: [16, 112, 200, 20] }), ...composer),
  chat('a forwarding sheet', ['Sam'], bar('Dana'), idle, sheet('Sheet', 'Forward to: Sam', draft(700), send(700))),
  chat('a drawn forwarding sheet', ['Sam'], bar('Dana'), sheet('Other', 'Forward to: Sam', draft(700), send(700))),
  chat('a forwarding list', ['Sam'], bar('Dana'), idle, sheet('Table', 'Forward to Sam'), send(500)),
  chat('a picker in unknown words', ['Sam'], bar('Dana'), idle, sheet('Other', 'Edasta: Sam', draft(600), send(600))),
  chat('a Cc', ['Dana', 'Sam'], ...mail('New', field('To:', 'Dana', 110), field('Cc:', 'Sam', 160))),
  chat(
    'a Bcc out of view',
    ['Dana', 'Sam'],
    ...mail('New', field('Bcc:', 'Sam', -60, false), field('To:', 'Dana', 110)),
  ),
  chat('two in To', ['Dana', 'Sam'], ...mail('New', field('To:', 'Dana, Sam', 110))),
  chat(
    'a mail whose subject is Dana',
    ['Sam'],
    ...mail('Dana', field('To:', 'Sam', 110), field('Subject:', 'Dana', 160)),
  ),
  chat('a borrowed name', ['Eve'], ...mail('New', field('To:', 'Dana <eve@example.com>', 110))),
  chat(
    'tokens that wrap',
    ['Dana', 'Sam'],
    ...mail('New', caption('To:', 110), token('Dana', 60, 110), token('Sam', 16, 142)),
  ),
];
