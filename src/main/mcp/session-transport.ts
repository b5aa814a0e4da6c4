import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';

type Http = StreamableHTTPServerTransport;

/** A dialog can outlast the call on whose stream it was opened. The word to close it then goes on the client's own stream. */
export class SessionTransport extends StreamableHTTPServerTransport {
  private streams = 0;

  get isListening(): boolean {
    return this.streams > 0;
  }

  override handleRequest(...[request, response, body]: Parameters<Http['handleRequest']>): Promise<void> {
    if (request.method === 'GET') {
      this.streams++;
      response.on('close', () => this.streams--);
    }
    return super.handleRequest(request, response, body);
  }

  override send(...[message, options]: Parameters<Http['send']>): Promise<void> {
    const isCancellation = 'method' in message && message.method === 'notifications/cancelled';
    return super.send(message, isCancellation && this.isListening ? undefined : options);
  }
}
