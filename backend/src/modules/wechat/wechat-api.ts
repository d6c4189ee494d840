import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Config } from '../../config';
import { WechatError } from './wechat-error';

/** For a whole call, retries included: someone is waiting for a login. */
const TIME_LIMIT = 5000;
const OVERLOADED = -1;
const PAUSES_WHEN_OVERLOADED = [100, 400];

const outcome = z.object({ errcode: z.number().default(0), errmsg: z.string().default('') });

export interface WechatCall<Reply> {
  path: string;
  query?: Record<string, string>;
  /** Makes it a POST. */
  body?: object;
  reply: z.ZodType<Reply>;
}

function shaped<Reply>(shape: z.ZodType<Reply>, json: unknown): Reply {
  const { success, data } = shape.safeParse(json);
  if (!success) throw new WechatError('busy', 'WeChat’s answer lacks the fields that it should have');
  return data;
}

/** One call to WeChat's servers, which report failure inside an HTTP 200. Every failure is a `WechatError`. */
@Injectable()
export class WechatApi {
  constructor(private readonly config: Config) {}

  async call<Reply>(call: WechatCall<Reply>): Promise<Reply> {
    const signal = AbortSignal.timeout(TIME_LIMIT);
    for (let attempt = 0; ; attempt++) {
      const json = await this.send(call, signal);
      const { errcode, errmsg } = shaped(outcome, json);
      if (errcode === 0) return shaped(call.reply, json);
      const pause = errcode === OVERLOADED ? PAUSES_WHEN_OVERLOADED[attempt] : undefined;
      if (pause === undefined) throw WechatError.of(errcode, errmsg);
      await sleep(pause);
    }
  }

  private async send({ path, query, body }: WechatCall<unknown>, signal: AbortSignal): Promise<unknown> {
    let response: Response | undefined;
    try {
      response = await fetch(`${this.config.wechat.apiUrl}${path}?${new URLSearchParams(query).toString()}`, {
        signal,
        redirect: 'manual',
        ...(body && {
          method: 'POST',
          headers: { 'Content-Type': 'application/json' },
          body: JSON.stringify(body),
        }),
      });
      const json: unknown = await response.json();
      if (response.ok) return json;
    } catch {
      // The error itself is dropped, because it may quote the URL or a token.
      if (signal.aborted)
        throw new WechatError('busy', `WeChat did not answer within ${TIME_LIMIT / 1000} s`);
    }
    throw new WechatError(
      'busy',
      response ? `WeChat’s answer (HTTP ${response.status}) is not a result` : 'WeChat could not be reached',
    );
  }
}
