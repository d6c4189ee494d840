import { wording } from '@app/contract';
import type { HttpReply, Outgoing } from '../outgoing/outgoing';
import { assertSuccess } from './http-status';
import { cutToBytes, oneLine, withoutMarkup } from './plain-text';
import type { Robot } from './robots';
import { PERSON_GAPS, type Attempt, type Sender } from './sender';
import { refusal, Undelivered } from './undelivered';

const NOT_A_ROBOT = wording('对方的应答不是群机器人的格式。', 'The answer was not that of a group robot.');

function textOf({ channel: { keyword }, title, body, link }: Attempt, maxBytes: number): string {
  const start = keyword && `【${keyword}】`;
  const end = link && `\n${link}`;
  const said = withoutMarkup(`${oneLine(title)}\n${body}`.trim());
  return start + cutToBytes(said, maxBytes - Buffer.byteLength(start + end)) + end;
}

function codeOf({ text }: HttpReply, { codeIn }: Robot): number | undefined {
  try {
    const code = (JSON.parse(text) as Record<string, unknown>)[codeIn];
    return typeof code === 'number' ? code : undefined;
  } catch {
    return undefined;
  }
}

export function robotSender(robot: Robot, outgoing: Outgoing): Sender {
  return {
    gaps: PERSON_GAPS,
    rates: robot.rates,
    async send(attempt) {
      const { body, query = {} } = robot.request(textOf(attempt, robot.maxBytes), attempt);
      const url = new URL(attempt.url);
      for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
      const reply = await outgoing.postJson(url, JSON.stringify(body), attempt.signal);
      // HTTP 200 does not mean delivered, and another status may come with a code that says more.
      const code = codeOf(reply, robot);
      if (code && (robot.codes[code] || reply.status === 200)) throw refusal(code, robot.codes[code]);
      assertSuccess(reply, attempt.now);
      if (code !== 0) throw new Undelivered(NOT_A_ROBOT, { retry: true });
    },
  };
}
