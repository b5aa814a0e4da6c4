import { type ComponentProps, useCallback, useEffect, useRef, useState } from 'react';
import { messageOf } from './toasts.tsx';

const REVOKE_AFTER_MS = 5000;

export interface Answered<Value> {
  value?: Value;
  failure?: string;
}

/** Asks again whenever `ask` changes, so memoise it. The last answer stays until the next arrives; late ones are dropped. */
export function useAnswer<Value>(ask: () => Promise<Value>): Answered<Value> {
  const [answer, setAnswer] = useState<Answered<Value>>({});
  useEffect(() => {
    let current = true;
    ask().then(
      (value) => current && setAnswer({ value }),
      (error: unknown) => current && setAnswer({ failure: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [ask]);
  return answer;
}

/** For what main changes unannounced: it asks each second, and at `refresh`. */
export function usePolled<Value>(ask: () => Promise<Value>): Answered<Value> & { refresh(): void } {
  const now = useNow();
  const [round, setRound] = useState(0);
  return { ...useAnswer(useCallback(() => ask(), [ask, now, round])), refresh: () => setRound((count) => count + 1) };
}

interface Work {
  isBusy?: boolean;
  failure?: string;
  /** Answers whether it succeeded. */
  run(work: Promise<unknown>): Promise<boolean>;
  clear(): void;
}

/** What a form or a button has started: whether it is under way, and why it failed. */
export function useWork(describe = messageOf): Work {
  const [state, setState] = useState<Pick<Work, 'isBusy' | 'failure'>>({});

  async function run(work: Promise<unknown>): Promise<boolean> {
    setState({ isBusy: true });
    const failure = await work.then(() => undefined, describe);
    setState({ failure });
    return failure === undefined;
  }

  return { ...state, run, clear: () => setState(({ isBusy }) => ({ isBusy })) };
}

interface Listed<Value> extends Answered<Value> {
  /** Lists again once the change is made, and answers whether it was. A failure stays in view until one succeeds. */
  listAfter(change?: Promise<unknown>): Promise<boolean>;
}

/** A list that main keeps and a form changes. */
export function useList<Value>(list: () => Promise<Value>): Listed<Value> {
  const [value, setValue] = useState<Value>();
  const [failure, setFailure] = useState<string>();
  const listAfter = useCallback(
    async (change?: Promise<unknown>): Promise<boolean> => {
      try {
        await change;
        setValue(await list());
        if (change) setFailure(undefined);
        return true;
      } catch (error) {
        setFailure(messageOf(error));
        return false;
      }
    },
    [list],
  );
  useEffect(() => void listAfter(), [listAfter]);
  return { value, failure, listAfter };
}

export function useImageUrl(image: Uint8Array | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const created = image && URL.createObjectURL(new Blob([image as Uint8Array<ArrayBuffer>]));
    setUrl(created);
    // Not at once: the element may not have loaded it yet.
    return created ? () => void setTimeout(() => URL.revokeObjectURL(created), REVOKE_AFTER_MS) : undefined;
  }, [image]);
  return url;
}

export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

/**
 * The text of a field that sends every key to main. While the answers catch up it shows what was typed, so that none
 * moves the caret. A `saved` text that was not typed here is shown at once. Call `release` when the focus leaves.
 */
export function useTypedText(saved: string): { text: string; hold(text: string): void; release(): void } {
  const [typed, setTyped] = useState<string[]>([]);
  const since = typed.indexOf(saved);
  return {
    text: since < 0 ? saved : (typed.at(-1) ?? saved),
    hold: (text) => setTyped([...(since < 0 ? [saved] : typed.slice(since)), text]),
    release: () => setTyped([]),
  };
}

/** For a `dialog` that opens as it is mounted. It is not modal: Halt and the approvals must stay within reach. */
export function useDialog(): [props: ComponentProps<'dialog'>, dismiss: () => void] {
  const ref = useRef<HTMLDialogElement>(null);
  useEffect(() => ref.current?.show(), []);
  const dismiss = (): void => ref.current?.close();
  return [{ ref, onKeyDownCapture: ({ key }) => key === 'Escape' && dismiss() }, dismiss];
}
