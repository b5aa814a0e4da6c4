import { create } from 'zustand';
import type { FlowEdit, StepAddress } from '../../preload/contract/payloads.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** What is being done to the open flow. It lives outside the tab, so that a visit to another one loses nothing. */
interface Editing {
  /** The path of the step whose form is open. */
  selected?: string;
  /** That step's YAML as it is on screen, until it is applied. */
  typed?: string;
  /** The selector of that step that the next click on the mirror fills in. */
  picking?: string[];
  /** The inputs that were typed since the flow was opened. */
  values: Record<string, string>;
}

export const useEditing = create<Editing>(() => ({ values: {} }));

export function resetEditing(): void {
  useEditing.setState({ values: {} }, true);
}

export function addressOf(path: string): StepAddress {
  const numbers = path.split('.').map(Number);
  return { within: numbers.slice(0, -1), at: (numbers.at(-1) ?? 1) - 1 };
}

export const pathOf = ({ within = [], at }: StepAddress): string => [...within, at + 1].join('.');

/** Does something with the flow as it is on screen: typed YAML is applied first, and if that fails, nothing is done. */
export function afterTyped(work: () => unknown = () => undefined): void {
  const { selected, typed } = useEditing.getState();
  const apply = async (): Promise<unknown> => {
    if (selected !== undefined && typed !== undefined) {
      await bridge.editFlow({ type: 'step', ...addressOf(selected), text: typed });
      useEditing.setState({ typed: undefined });
    }
    return work();
  };
  attempt(apply());
}

export function editFlow(edit: FlowEdit): void {
  afterTyped(() => bridge.editFlow(edit));
}

/** An edit after which another step is selected, or none. */
export function editAndSelect(edit: FlowEdit | undefined, selected: string | undefined): void {
  afterTyped(async () => {
    if (edit) await bridge.editFlow(edit);
    useEditing.setState({ selected, picking: undefined });
  });
}

/** Takes a click on the mirror, if a step's form waits for one. */
export function pickTarget(inspection: string, node: number): boolean {
  const { selected, picking } = useEditing.getState();
  if (selected === undefined || !picking) return false;
  afterTyped(async () => {
    const { selectors } = await bridge.nodeDetails({ inspection, node });
    const value = selectors.find(({ matches }) => matches === 1)?.selector;
    if (!value) throw new Error('A flow could not find that again. Pick a button, a field or a text.');
    await bridge.editFlow({ type: 'value', ...addressOf(selected), keys: picking, value });
    useEditing.setState({ picking: undefined });
  });
  return true;
}
