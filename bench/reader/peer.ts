// Only these two modules of the peer are loaded. Its server reports usage, so it must never be imported.
import { formatElements } from '@mobilenext/mobile-mcp/lib/format-elements.js';
import { WebDriverAgent } from '@mobilenext/mobile-mcp/lib/webdriver-agent.js';
import type { PageSource, UiNode } from '../../src/main/screen/node.ts';

export function peerAnswer({ root }: PageSource): string {
  return formatElements(new WebDriverAgent('', 0).filterSourceElements(asWdaJson(root)), 'text');
}

/** The peer reads only WDA's JSON. There, a name that is not the label comes as `rawIdentifier` too. */
function asWdaJson({ kind, label, identifier, value, rect, visible, attributes, children }: UiNode): object {
  return {
    type: kind,
    name: attributes.name ?? null,
    label: label ?? null,
    value: value ?? null,
    rawIdentifier: identifier ?? null,
    rect,
    isVisible: visible === false ? '0' : '1',
    children: children.map(asWdaJson),
  };
}
