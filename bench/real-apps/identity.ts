// What makes two controls of one name the same control, so that the crawl presses and counts it once.
import type { CDPSession } from '@playwright/test';

export interface Identity {
  /** The same on every page that has the control: where it leads, or else its form, the text around it and the frames beside it. */
  purpose: string;
  /** The same in every row of a list: its form's fields and the tags above it. */
  place: string;
}

/** An id or a token is any parameter's value, or a word with a digit in a path or a name. */
const IDENTITY = String.raw`function (isNamed) {
  const blanked = (text) => text.replace(/[a-z\d]*\d[a-z\d]*/gi, '#');
  const names = (all) => [...new Set(all.map(blanked))].sort().join();
  const route = (address) => {
    const { host, pathname, searchParams } = new URL(address, document.baseURI);
    return host + blanked(pathname) + '?' + names([...searchParams.keys()]);
  };
  // Only its icon tells what a control with no name does.
  const parts = isNamed ? [] : [this, ...this.querySelectorAll('*')];
  const icon = blanked(parts.map((part) => [part.getAttribute('class'), part.getAttribute('src')]).join());
  const fields = names([...(this.form?.querySelectorAll('[name]') ?? [])].map((field) => field.getAttribute('name')));
  const tags = [];
  for (let above = this; above; above = above.parentElement) tags.push(above.tagName);
  const place = [icon, blanked(this.getAttribute('name') ?? ''), fields, tags].join();

  const isLink = /^https?:/.test(this.href) && !this.getAttribute('href').includes('#');
  if (isLink) return { place, purpose: [route(this.href), icon].join() };
  const action = this.form?.getAttribute('action');
  const around = this.closest('dialog, [role$=dialog]') ?? this.parentElement.parentElement;
  const text = around.textContent.replace(/[\s\d]/g, '').slice(0, 80);
  // A bar of buttons may act on whatever a frame shows.
  const frames = [...document.querySelectorAll('iframe')].filter((frame) => frame.checkVisibility() && frame.contentDocument);
  return { place, purpose: [action && route(action), text, frames.map((frame) => route(frame.contentDocument.URL))].join() };
}`;

export async function identityOf(cdp: CDPSession, backendNodeId: number, isNamed: boolean): Promise<Identity> {
  const { objectId } = (await cdp.send('DOM.resolveNode', { backendNodeId })).object;
  const call = { objectId, functionDeclaration: IDENTITY, arguments: [{ value: isNamed }], returnByValue: true };
  const { result, exceptionDetails } = await cdp.send('Runtime.callFunctionOn', call);
  if (exceptionDetails) throw new Error(`A control could not be told from others: ${result.description}`);
  return result.value;
}
