import { MINUTE } from '../../../common/clock';
import type { Attempt, Rate } from './sender';
import { dingtalkSignature, feishuSignature } from './signatures';
import { BUSY, final, tooFast, type Meaning } from './undelivered';

/** What sets one service's group robots apart. */
export interface Robot {
  /** Where its URLs point. */
  hosts: readonly string[];
  rates: readonly Rate[];
  /** For the text. Where the limit is on the whole body, it leaves room for JSON's escapes. */
  maxBytes: number;
  request(text: string, attempt: Attempt): { body: object; query?: Record<string, string> };
  /** The member of the reply that is 0 on success. */
  codeIn: string;
  codes: Record<number, Meaning>;
}

/** A little more than the service's minute, since a message arrives some time after it has been counted. */
const ONE_MINUTE = MINUTE + 5000;

const WRONG_URL = final(
  '机器人地址无效，或机器人已被移除。',
  'The robot’s URL is wrong, or the robot was removed.',
);
const WRONG_BODY = final('消息格式不对或过长。', 'The message is malformed or too long.');

const wecom: Robot = {
  hosts: ['qyapi.weixin.qq.com'],
  rates: [{ calls: 20, per: ONE_MINUTE }],
  maxBytes: 2048,
  request: (content) => ({ body: { msgtype: 'text', text: { content } } }),
  codeIn: 'errcode',
  codes: { [-1]: BUSY, 45009: tooFast(MINUTE), 93000: WRONG_URL, 40058: WRONG_BODY },
};

const dingtalk: Robot = {
  hosts: ['oapi.dingtalk.com'],
  rates: [{ calls: 20, per: ONE_MINUTE }],
  maxBytes: 9000,
  request: (content, { secret, now }) => ({
    body: { msgtype: 'text', text: { content } },
    query: secret
      ? { timestamp: String(now.getTime()), sign: dingtalkSignature(secret, now.getTime()) }
      : undefined,
  }),
  codeIn: 'errcode',
  codes: {
    [-1]: BUSY,
    130101: tooFast(10 * MINUTE),
    410100: tooFast(10 * MINUTE),
    310000: final(
      '未通过安全设置：请核对加签密钥、关键词和 IP 白名单。',
      'The security check failed: check the signing secret, the keyword and the allowed addresses.',
    ),
    300001: WRONG_URL,
    300005: WRONG_URL,
    460101: WRONG_BODY,
  },
};

const feishu: Robot = {
  hosts: ['open.feishu.cn', 'open.larksuite.com'],
  rates: [
    { calls: 100, per: ONE_MINUTE },
    { calls: 5, per: 1500 },
  ],
  maxBytes: 9000,
  request(text, { secret, now }) {
    const seconds = Math.floor(now.getTime() / 1000);
    const signed = secret ? { timestamp: String(seconds), sign: feishuSignature(secret, seconds) } : {};
    return { body: { ...signed, msg_type: 'text', content: { text } } };
  },
  codeIn: 'code',
  codes: {
    11232: tooFast(MINUTE),
    19001: WRONG_URL,
    19021: final(
      '签名校验失败：请核对密钥和服务器时间。',
      'The signature was refused: check the secret and the server’s clock.',
    ),
    19022: final('服务器的 IP 不在白名单中。', 'The server’s address is not among those allowed.'),
    19024: final('消息中缺少机器人要求的关键词。', 'The message lacks the keyword that the robot asks for.'),
    9499: WRONG_BODY,
  },
};

export const ROBOTS = { wecom, dingtalk, feishu };
