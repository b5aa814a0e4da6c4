// The peer ships no types. These cover what the benchmarks call.
declare module '@mobilenext/mobile-mcp/lib/format-elements.js' {
  export function formatElements(elements: object[], format: 'text'): string;
}

declare module '@mobilenext/mobile-mcp/lib/webdriver-agent.js' {
  export class WebDriverAgent {
    constructor(host: string, port: number);
    filterSourceElements(source: object): object[];
    getElementsOnScreen(): Promise<object[]>;
  }
}
