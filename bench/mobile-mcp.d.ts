// The peer ships no types. These cover what the benchmarks call.
declare module '@mobilenext/mobile-mcp/lib/format-elements.js' {
  export function formatElements(elements: object[], format: 'text'): string;
}

declare module '@mobilenext/mobile-mcp/lib/webdriver-agent.js' {
  export interface PeerElement {
    type: string;
    label: string | null;
    identifier: string | null;
    rect: { x: number; y: number; width: number; height: number };
  }

  export class WebDriverAgent {
    constructor(host: string, port: number);
    filterSourceElements(source: object): object[];
    getElementsOnScreen(): Promise<PeerElement[]>;
    tap(x: number, y: number): Promise<void>;
    swipe(direction: 'up'): Promise<void>;
    sendKeys(keys: string): Promise<void>;
    pressButton(button: 'ENTER'): Promise<void>;
  }
}
