import type { Response } from 'express';

/** A controller's result that writes itself, such as a stream or JSON that the database built. */
export abstract class Reply {
  abstract send(response: Response): void | Promise<void>;
}

/** JSON text of a known shape, which goes out without being parsed. */
export class Json<T> extends Reply {
  constructor(readonly text: string) {
    super();
  }

  static of<T>(value: T): Json<T> {
    return new Json(JSON.stringify(value));
  }

  parse(): T {
    return JSON.parse(this.text) as T;
  }

  send(response: Response): void {
    response.setHeader('Content-Type', 'application/json; charset=utf-8');
    response.end(Buffer.from(this.text));
  }
}
