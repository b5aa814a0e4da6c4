import { create } from 'zustand';
import type { FlowEdit } from '../../preload/contract/payloads.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** What is being done to the open flow. It lives outside the tab, so that a visit to another one loses nothing. */
interface Editing {
  /** The id of the step whose form is open. */
  selected?: string;
  /** The selector of that step that the next click on the mirror fills in. */
  picking?: string[];
  /** The inputs that were typed since the flow was opened. */
  values: Record<string, string>;
}

export const useEditing = create<Editing>(() => ({ values: {} }));

export function resetEditing(): void {
  useEditing.setState({ values: {} }, true);
}

/** Leaves a step's form only once its typed YAML is applied. If that fails, nothing is done. */
export function afterTyped(work: () => unknown = () => undefined): void {
  attempt(bridge.applyTypedStep().then(work));
}

export function editFlow(edit: FlowEdit): void {
  attempt(bridge.editFlow(edit));
}

const show = (selected: string | undefined): void => useEditing.setState({ selected, picking: undefined });

export function selectStep(id: string | undefined): void {
  afterTyped(() => show(id));
}

/** An edit after which its step is selected, if that is still there. */
export function editAndSelect(edit: FlowEdit): void {
  attempt(bridge.editFlow(edit).then(show));
}

/** Takes a click on the mirror, if a step's form waits for one. */
export function pickTarget(inspection: string, node: number): boolean {
  const { selected, picking } = useEditing.getState();
  if (selected === undefined || !picking) return false;
  afterTyped(async () => {
    const { selectors } = await bridge.nodeDetails({ inspection, node });
    const value = selectors.find(({ matches }) => matches === 1)?.selector;
    if (!value) throw new Error('A flow could not find that again. Pick a button, a field or a text.');
    await bridge.editFlow({ type: 'value', at: selected, keys: picking, value });
    useEditing.setState({ picking: undefined });
  });
  return true;
}
