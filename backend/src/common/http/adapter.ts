import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express, Response } from 'express';
import { Reply } from './reply';

/** Express under Nest, without two costs that every request would pay. */
export class Adapter extends ExpressAdapter {
  /**
   * Express swaps the prototype of each request and response, which puts all later use of them on V8's slow path.
   * These are born with the prototype that it would give them.
   */
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class AppRequest extends IncomingMessage {}
    class AppResponse extends ServerResponse<AppRequest> {}
    app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Express['request'];
    app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Express['response'];
    this.httpServer = createServer({ IncomingMessage: AppRequest, ServerResponse: AppResponse }, app);
  }

  /** Sends a `Reply`. An interceptor could, but would put RxJS on the path of every request. */
  override reply(response: Response, body: unknown, statusCode?: number): unknown {
    if (!(body instanceof Reply)) return super.reply(response, body, statusCode);
    void body.send(response)?.catch((error: unknown) => response.req.next?.(error));
    return undefined;
  }
}
