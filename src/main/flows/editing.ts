import { type Document, isCollection, isMap, isNode, isSeq, parseDocument, YAMLSeq } from 'yaml';
import type { Flow } from '../../preload/contract/flow.ts';
import type { FlowEdit } from '../../preload/contract/payloads.ts';
import { FLOW_VERSION, flowSchema, inlineYaml, tableYaml } from './format.ts';
import { freeName, INPUT_NAME, inputsUsedBy, placeholderFor, withoutEscapes } from './inputs.ts';
import { allSteps, keysOf, namesRead, partsOf, walk } from './step-parts.ts';

export type Additions = Partial<Pick<Flow, 'app' | 'inputs' | 'steps' | 'outputs'>>;

/** What the editor shows of a source that need not be a valid flow yet. */
export interface Outline {
  name?: string;
  /** Every step, those in loops and in `finally` too. */
  steps: { step: unknown; path: number[]; text: string }[];
  /** How many top-level steps come before `finally`. */
  stepCount: number;
  inputs: Flow['inputs'];
  takenNames: string[];
  usedNames: string[];
}

export function emptyFlow(name: string): string {
  return `version: ${FLOW_VERSION}\nname: ${inlineYaml(name)}\nsteps: []\n`;
}

export function outlineOf(source: string): Outline | undefined {
  try {
    const document = documentOf(source);
    const stepCount = stepsOf(document).items.length;
    // An alias inside its own anchor makes a cycle, which JSON refuses.
    const { name, inputs, outputs, ...data } = JSON.parse(JSON.stringify(document.toJS()));
    const flow = { steps: data.steps, finally: Array.isArray(data.finally) ? data.finally : [] };
    const textAt = (path: number[]): string => textOf(document.getIn(keysOf(path, stepCount), true), source);
    return {
      name: typeof name === 'string' ? name : undefined,
      steps: [...walk(allSteps(flow))].map((each) => ({ ...each, text: textAt(each.path) })),
      stepCount,
      inputs: flowSchema.shape.inputs.safeParse(inputs).data,
      takenNames: [...[inputs, outputs].flatMap((table) => Object.keys(Object(table))), ...namesRead(flow)],
      usedNames: inputsUsedBy([flow, outputs]),
    };
  } catch {
    return undefined;
  }
}

/** Edits go through the document, so that comments and the owner's own layout survive them. */
export function withEdit(source: string, edit: FlowEdit): string {
  if (edit.type === 'source') return edit.source;
  if (edit.type === 'add') return withStep(source, edit);
  if (edit.type === 'add_input') return withInput(source, edit.name, edit.default);
  if (edit.type === 'make_input') return withTextAsInput(source, edit.at, edit.keys);
  const document = documentOf(source);
  if (edit.type === 'name') setBeforeSteps(document, 'name', nodeOf(inlineYaml(edit.name)));
  else if (edit.type === 'remove_input') {
    if (outlineOf(source)?.usedNames.includes(edit.name)) throw new Error(`A step still uses ${edit.name}.`);
    document.deleteIn(['inputs', edit.name]);
    if (Object.keys(Object(document.toJS().inputs)).length === 0) document.delete('inputs');
  } else {
    const { items, index } = locate(document, edit.at);
    if (edit.type === 'step') items[index] = withCommentsOf(items[index], nodeOf(edit.text));
    else if (edit.type === 'value') setValue(withTable(items[index]), edit.keys, edit.value);
    else if (edit.type === 'remove') items.splice(index, 1);
    else {
      const to = locate(document, edit.to);
      if (to.items !== items) throw new Error('A step moves only within its own list.');
      items.splice(to.index, 0, ...items.splice(index, 1));
    }
  }
  return print(document);
}

type Addition = Extract<FlowEdit, { type: 'add' }>;

/** The path that a new step gets. */
export function pathOfAdded(source: string, { at, isFinal }: Addition): string {
  const { steps = [], stepCount = 0 } = outlineOf(source) ?? {};
  const beside = steps.find(({ path }) => path.join('.') === at);
  if (!beside) return `${(isFinal ? steps.filter(({ path }) => path.length === 1).length : stepCount) + 1}`;
  const { kind, inner } = partsOf(beside.step);
  return (
    kind === 'repeat' ? [...beside.path, inner.length + 1] : beside.path.with(-1, (beside.path.at(-1) ?? 0) + 1)
  ).join('.');
}

function withStep(source: string, { at, isFinal, step }: Addition): string {
  if (at === undefined && !isFinal) return withAdditions(source, { steps: [step] });
  const document = documentOf(source);
  const node = nodeOf(tableYaml(step));
  if (at === undefined) listIn(document.contents, 'finally').push(node);
  else {
    const { items, index } = locate(document, at);
    const beside = items[index];
    if (isMap(beside) && beside.has('repeat')) listIn(beside.get('repeat'), 'steps').push(node);
    else items.splice(index + 1, 0, node);
  }
  return print(document);
}

/** Makes the list if the table has none. */
function listIn(table: unknown, key: string): unknown[] {
  if (!isMap(table)) throw new Error('That step is not a table. Mend its YAML first.');
  const held = table.get(key);
  if (isSeq(held) && held.items.length > 0) return held.items;
  if (held && !isSeq(held)) throw new Error(`${key} is not a list. Mend the source first.`);
  const list = new YAMLSeq();
  table.set(key, list);
  return list.items;
}

/** The list that holds a step, and its place there. */
function locate(document: Document, path: string): { items: unknown[]; index: number } {
  const keys = keysOf(path.split('.').map(Number), stepsOf(document).items.length);
  const [list, index] = [document.getIn(keys.slice(0, -1)), Number(keys.at(-1))];
  if (!isSeq(list) || index >= list.items.length) throw new Error(`The flow has no step ${path}.`);
  return { items: list.items, index };
}

/** Spells out a step that is text alone, so that an edit of one argument keeps the other. */
function withTable(step: unknown): unknown {
  if (!isMap(step)) return step;
  const { kind, args } = partsOf(step.toJSON());
  if (typeof step.get(kind) === 'string') step.set(kind, nodeOf(inlineYaml(args)));
  return step;
}

/** Without a value, the key goes. Tables on the way to it are made. */
function setValue(table: unknown, [key = '', ...inner]: string[], value: unknown): void {
  if (!isMap(table)) throw new Error('That step is not a table. Mend its YAML first.');
  const held = table.get(key, true);
  if (inner.length > 0 && isCollection(held)) setValue(held, inner, value);
  else if (value === undefined) table.delete(key);
  else table.set(key, nodeOf(inlineYaml(inner.reduceRight((inside, own) => ({ [own]: inside }), value))));
}

function withInput(source: string, name: string, text: string | undefined): string {
  if (!INPUT_NAME.test(name)) throw new Error('An input’s name has only letters, digits, _ and -.');
  if (outlineOf(source)?.takenNames.includes(name)) throw new Error(`The name ${name} is taken.`);
  return withAdditions(source, { inputs: { [name]: { default: text } } });
}

/** The text becomes the default of a new input, so the flow does what it did. */
function withTextAsInput(source: string, at: string, keys: string[]): string {
  const { items, index } = locate(documentOf(source), at);
  const step = withTable(items[index]);
  const text = isMap(step) ? step.getIn(keys) : undefined;
  if (typeof text !== 'string' || inputsUsedBy(text).length > 0)
    throw new Error('Only plain text can become an input.');
  const { identifier, label } = Object(partsOf(isMap(step) && step.toJSON()).args.selector);
  const hint = (keys.length === 2 && (identifier ?? label)) || keys.at(-1);
  const name = freeName(String(hint), outlineOf(source)?.takenNames ?? []);
  const declared = withInput(source, name, withoutEscapes(text));
  return withEdit(declared, { at, type: 'value', keys, value: placeholderFor(name) });
}

export function withAdditions(source: string, { app, steps = [], ...tables }: Additions): string {
  const document = documentOf(source);
  const list = stepsOf(document);
  if (list.items.length === 0) list.flow = false;
  list.items.push(...steps.map((step) => nodeOf(tableYaml(step))));
  if (app && !document.has('app')) setBeforeSteps(document, 'app', nodeOf(inlineYaml(app)));
  for (const [table, entries] of Object.entries(tables)) {
    for (const [name, entry] of Object.entries(entries ?? {})) {
      if (table === 'inputs' && !document.has(table)) setBeforeSteps(document, table, document.createNode({}));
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

function setBeforeSteps(document: Document, key: string, value: unknown): void {
  if (document.has(key) || !isMap(document.contents)) return void document.set(key, value);
  const { items } = document.contents;
  const at = items.findIndex((pair) => ['inputs', 'steps'].includes(String(pair.key)));
  items.splice(at, 0, document.createPair(key, value));
}

export function withSavedFrom(source: string, phoneMark: string): string {
  const document = documentOf(source);
  setBeforeSteps(document, 'saved_from', nodeOf(inlineYaml(phoneMark)));
  return print(document);
}
