import { type Document, isMap, isNode, isSeq, parseDocument, type YAMLSeq } from 'yaml';
import type { Flow, FlowEdit } from '../../preload/contract/flow.ts';
import { FLOW_VERSION, inlineYaml, tableYaml } from './format.ts';

export type Additions = Partial<Pick<Flow, 'app' | 'inputs' | 'steps' | 'outputs'>>;

/** What the editor shows of a source that need not be a valid flow yet. */
export interface Outline {
  name?: string;
  steps: { step: unknown; text: string }[];
  takenNames: string[];
}

export function emptyFlow(name: string): string {
  return `version: ${FLOW_VERSION}\nname: ${inlineYaml(name)}\nsteps: []\n`;
}

export function outlineOf(source: string): Outline | undefined {
  try {
    const document = documentOf(source);
    const { name, inputs, outputs, steps } = document.toJS();
    return {
      name: typeof name === 'string' ? name : undefined,
      steps: stepsOf(document).items.map((node, at) => ({ step: steps[at], text: textOf(node, source) })),
      takenNames: [inputs, outputs].flatMap((table) => Object.keys(Object(table))),
    };
  } catch {
    return undefined;
  }
}

/** Edits go through the document, so that comments and the owner's own layout survive them. */
export function withEdit(source: string, edit: FlowEdit): string {
  if (edit.type === 'source') return edit.source;
  const document = documentOf(source);
  const { items } = stepsOf(document);
  if (edit.type === 'name') document.set('name', nodeOf(inlineYaml(edit.name)));
  else if (edit.at >= items.length) throw new Error(`The flow has no step ${edit.at + 1}.`);
  else if (edit.type === 'step') items[edit.at] = withCommentsOf(items[edit.at], nodeOf(edit.text));
  else {
    const taken = items.splice(edit.at, 1);
    if (edit.type === 'move') items.splice(edit.to, 0, ...taken);
  }
  return print(document);
}

export function withAdditions(source: string, { app, steps = [], ...tables }: Additions): string {
  const document = documentOf(source);
  const list = stepsOf(document);
  if (list.items.length === 0) list.flow = false;
  list.items.push(...steps.map((step) => nodeOf(tableYaml(step))));
  if (app && !document.has('app')) placeBeforeSteps(document, 'app', nodeOf(inlineYaml(app)));
  for (const [table, entries] of Object.entries(tables)) {
    for (const [name, entry] of Object.entries(entries ?? {})) {
      if (table === 'inputs' && !document.has(table)) placeBeforeSteps(document, table, document.createNode({}));
      else if (!isMap(document.get(table))) document.set(table, document.createNode({}));
      document.setIn([table, name], nodeOf(inlineYaml(entry)));
    }
  }
  return print(document);
}

function documentOf(source: string): Document {
  const document = parseDocument(source, { schema: 'failsafe', prettyErrors: false });
  const [syntax] = document.errors;
  if (syntax) throw new Error(`That is not valid YAML: ${syntax.message}`);
  return document;
}

const nodeOf = (text: string): unknown => documentOf(text).contents ?? {};
const print = (document: Document): string => document.toString({ lineWidth: 0 });

function stepsOf(document: Document): YAMLSeq {
  const steps = document.get('steps');
  if (!isSeq(steps)) throw new Error('The flow has no list of steps. Mend its source first.');
  return steps;
}

/** The step as it was written, without the indentation of its place in the file. */
function textOf(node: unknown, source: string): string {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  const column = start - source.lastIndexOf('\n', start) - 1;
  return source
    .slice(start, end)
    .replace(new RegExp(`\\r?\\n {0,${column}}`, 'g'), '\n')
    .trim();
}

function withCommentsOf(old: unknown, node: unknown): unknown {
  if (isNode(old) && isNode(node))
    Object.assign(node, { commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
  return node;
}

function placeBeforeSteps(document: Document, key: string, value: unknown): void {
  if (!isMap(document.contents)) return;
  const { items } = document.contents;
  const at = items.findIndex((pair) => ['inputs', 'steps'].includes(String(pair.key)));
  items.splice(at, 0, document.createPair(key, value));
}
