// The LSP serves requests only between `initialize` and `shutdown`. The library leaves that to each server.
import { type Connection, ErrorCodes, Message, type MessageStrategy, ResponseError } from 'vscode-languageserver';

/** A request that comes out of turn is handled under this name, so that the connection itself writes the refusal. */
const OUT_OF_TURN = 'nimber/outOfTurn';

export class Lifecycle implements MessageStrategy {
  private stage: 'new' | 'serving' | 'shut-down' = 'new';

  handleMessage(message: Message, next: (message: Message) => void): void {
    if (Message.isRequest(message)) {
      const { method } = message;
      const isInTurn = this.stage === (method === 'initialize' ? 'new' : 'serving');
      if (isInTurn) this.stage = method === 'shutdown' ? 'shut-down' : 'serving';
      const request = isInTurn ? message : { ...message, method: OUT_OF_TURN };
      next(request);
    } else if (this.stage === 'serving' || !Message.isNotification(message) || message.method === 'exit') {
      next(message);
    }
  }

  refuseOn(connection: Connection): void {
    connection.onRequest(OUT_OF_TURN, () => {
      const code = this.stage === 'new' ? ErrorCodes.ServerNotInitialized : ErrorCodes.InvalidRequest;
      return new ResponseError(code, 'Send `initialize` first and only once, and no request after `shutdown`.');
    });
  }
}
