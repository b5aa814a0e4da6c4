// What a reader's answer leaves out, judged from the raw tree and the answer's text. No folding rule is used here.
import { Redactor } from '../../src/main/policy/redactor.ts';
import { TypedSecrets } from '../../src/main/policy/typed-secrets.ts';
import { closest, type PageSource, type UiNode } from '../../src/main/screen/node.ts';
import { intersection, type Rect } from '../../src/preload/contract/geometry.ts';

const redactor = new Redactor(undefined, new TypedSecrets());

export interface Coverage {
  controls: number;
  controlsLeftOut: string[];
  texts: number;
  textsLost: string[];
}

interface Line {
  says: string;
  rect?: Rect;
}

const CONTROL =
  /^(Button|Link|Cell|Icon|Key|Tab|MenuItem|CheckBox|RadioButton|Switch|Toggle|Slider|Stepper|PickerWheel|TextView|\w+Field)$/;
const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const RECT = / (?:at=)?(-?\d+),(-?\d+)(?:,| size=)(\d+)[,x](\d+)/;
/** Both readers may shorten a long value. */
const COMPARED_LENGTH = 100;

const normal = (text: string): string => text.replace(/[\p{Co}\p{Cf}\uFFFC\s]+/gu, ' ').trim();

export function coverageOf(source: PageSource, answer: string): Coverage {
  const lines = linesOf(answer);
  const drawn = source.nodes.filter((node) => isDrawn(node, source) && !isFurniture(node));
  const isSaid = (text: string | undefined, place?: Rect): boolean =>
    lines.some((line) => text && holds(line, text) && (!place || !line.rect || intersection(line.rect, place)));
  const controls = drawn.filter((node) => CONTROL.test(node.kind) && normal(node.label ?? node.identifier ?? ''));
  const texts = drawn.flatMap(textsOf).filter(normal);
  return {
    controls: controls.length,
    controlsLeftOut: controls
      .filter(({ label, identifier, rect }) => !isSaid(label, rect) && !isSaid(identifier, rect))
      .map(({ kind, label, identifier }) => `${kind} ${JSON.stringify(label ?? identifier)}`),
    texts: texts.length,
    textsLost: texts.filter((text) => !isSaid(text)),
  };
}

export function isFailedCapture({ nodes }: PageSource): boolean {
  return nodes.every(({ kind, rect }) => kind === 'Any' || rect.width * rect.height === 0);
}

function isDrawn(node: UiNode, { root }: PageSource): boolean {
  return node.visible !== false && intersection(node.rect, root.rect) !== undefined;
}

/** Not counted for either reader: the status bar, the keyboard with the keys under it, and a row's chevron. */
function isFurniture(node: UiNode): boolean {
  if (closest(node, ({ kind }) => kind === 'StatusBar' || kind === 'Keyboard')) return true;
  if (node.enabled === false && (node.identifier ?? node.label) === 'chevron') return true;
  const window = closest(node, ({ kind }) => kind === 'Window');
  const keyboard = window && keyboardIn(window);
  return keyboard !== undefined && node.rect.y >= keyboard.rect.y && node.kind === 'Button';
}

function keyboardIn(node: UiNode): UiNode | undefined {
  return node.kind === 'Keyboard' ? node : node.children.map(keyboardIn).find(Boolean);
}

function textsOf({ kind, label, value, placeholder }: UiNode): string[] {
  if (kind === 'StaticText') return [label ?? value ?? ''];
  if (kind === 'SecureTextField') return [placeholder ?? ''];
  return /Field$|^TextView$|^PickerWheel$/.test(kind) ? [value ?? placeholder ?? ''] : [];
}

/** The sample of hidden labels does not count as showing them. */
function linesOf(answer: string): Line[] {
  return answer
    .split('\n')
    .filter((line) => !/^(\d+ hidden|notice:|One element per line)/.test(line))
    .map((line) => {
      const quoted = (line.match(QUOTED) ?? []).map((text): string => JSON.parse(text));
      const unquoted = line.replace(QUOTED, '');
      const [x = 0, y = 0, width, height = 0] = RECT.exec(unquoted)?.slice(1).map(Number) ?? [];
      return {
        says: [...quoted, / id=(\S+)/.exec(unquoted)?.[1] ?? ''].map(normal).join('\n'),
        rect: width === undefined ? undefined : { x, y, width, height },
      };
    });
}

/** Text that is redacted on purpose is not lost. */
function holds({ says }: Line, text: string): boolean {
  return [text, redactor.text(text)].some((form) => says.includes(normal(form).slice(0, COMPARED_LENGTH)));
}
