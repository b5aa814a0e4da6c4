import { create } from 'zustand';
import type { Receipt } from '../../preload/contract/task.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** The newest first. Nothing until main has answered. */
export const useTasks = create<{ receipts?: Receipt[] }>(() => ({}));

const receive = (receipts: Receipt[]): void => useTasks.setState({ receipts });
bridge.onTasks(receive);
attempt(bridge.getTasks().then(receive));
