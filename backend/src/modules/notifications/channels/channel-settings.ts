import { eventsOf, FIELD_PROBLEMS, HIDDEN, wording, type Wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Secrets } from '../../../common/crypto';
import { invalid, problem } from '../../../common/errors';
import { Config } from '../../../config';
import { hostOf } from '../outgoing/addresses';
import { Outgoing } from '../outgoing/outgoing';
import { ROBOTS } from '../senders/robots';
import { webhookKey } from '../senders/signatures';
import type { UpdateChannelDto } from './channel.dto';
import type { Channel } from './channel.entity';

const NOT_URL = wording('必须是完整的 http(s) 地址。', 'Must be a whole http(s) URL.');
const NOT_ROBOT = wording('必须以 https://{host}/ 开头。', 'Must start with https://{host}/.');
const NOT_WEBHOOK_SECRET = wording(
  '必须是 whsec_ 加 24 至 64 个随机字节的 Base64。',
  'Must be whsec_ and the Base64 of 24 to 64 random bytes.',
);
const PASSWORD_AGAIN = wording(
  '更换服务器后，请重新输入密码。',
  'Enter the password again for the new server.',
);
const PASSWORD_IN_CLEAR = wording(
  '密码不能明文发送，除非运维已将该主机加入 OUTGOING_HOSTS。',
  'A password is sent unencrypted only to a host that the operator has listed in OUTGOING_HOSTS.',
);
const NO_KEYS = wording(
  '至少填写一个模板字段，且不能重复。',
  'Name at least one of the template’s keys, and each only once.',
);
const NO_ACCOUNT = wording(
  '请先由运维设置 WECHAT_OA_APP_ID 和 WECHAT_OA_SECRET。',
  'The operator must first set WECHAT_OA_APP_ID and WECHAT_OA_SECRET.',
);

type Problems = Record<string, Wording | false | undefined>;

/** Checks a channel's settings by its kind, and encrypts its secrets. */
@Injectable()
export class ChannelSettings {
  constructor(
    private readonly secrets: Secrets,
    private readonly outgoing: Outgoing,
    private readonly config: Config,
  ) {}

  /** The values to store, given the channel as it stands. A hidden value that is sent back changes nothing. */
  toStore(channel: Channel, { url, secret, template_keys, ...fields }: UpdateChannelDto): Partial<Channel> {
    const stored: Partial<Channel> = {
      ...fields,
      ...(template_keys && { template_keys: { ...template_keys } }),
    };
    const next = { ...channel, ...stored } as Channel;
    const newUrl = url === `${channel.url_origin}/${HIDDEN}` ? undefined : url?.trim();
    // A space that was pasted along with a key is no part of it. In a password it may be.
    const typedSecret = next.kind === 'email' ? secret : secret?.trim();
    const newSecret = secret === HIDDEN ? undefined : typedSecret;
    const hasSecret = Boolean(newSecret ?? channel.secret);
    const { offered } = eventsOf(next.kind);

    const problems: Problems = {
      events:
        next.events.some((event) => !offered.includes(event)) &&
        problem(FIELD_PROBLEMS.notChoice, { choices: offered.join(', ') }),
    };
    if (next.kind === 'email') {
      const moved = next.smtp_host !== channel.smtp_host && hasSecret && newSecret === undefined;
      Object.assign(problems, this.emailProblems(next, hasSecret), moved && { secret: PASSWORD_AGAIN });
    } else if (next.kind === 'wechat') {
      Object.assign(problems, this.templateProblems(next));
    } else {
      if (newUrl !== undefined || !channel.url) problems.url = this.urlProblem(next.kind, newUrl);
      if (newUrl && !problems.url)
        Object.assign(stored, { url: this.secrets.encrypt(newUrl), url_origin: new URL(newUrl).origin });
      if (next.kind === 'webhook' && (newSecret || !hasSecret) && !webhookKey(newSecret ?? ''))
        problems.secret = NOT_WEBHOOK_SECRET;
    }
    const found = Object.entries(problems).filter((entry): entry is [string, Wording] => Boolean(entry[1]));
    if (found.length > 0) throw invalid(Object.fromEntries(found));
    return { ...stored, secret: newSecret && this.secrets.encrypt(newSecret) };
  }

  /** A robot's URL must be its service's own, unless it goes through a host that the operator has listed. */
  private urlProblem(kind: keyof typeof ROBOTS | 'webhook', text = ''): Wording | undefined {
    if (!text) return FIELD_PROBLEMS.required;
    const url = URL.canParse(text) && !text.includes(HIDDEN) ? new URL(text) : undefined;
    if (!url || !['http:', 'https:'].includes(url.protocol)) return NOT_URL;
    if (kind === 'webhook' || this.outgoing.isListed(hostOf(url))) return undefined;
    const { hosts } = ROBOTS[kind];
    return hosts.some((host) => url.origin === `https://${host}`)
      ? undefined
      : problem(NOT_ROBOT, { host: hosts[0] ?? '' });
  }

  private emailProblems(
    { smtp_host, smtp_security, smtp_username, sender }: Channel,
    hasPassword: boolean,
  ): Problems {
    return {
      smtp_host: !smtp_host && FIELD_PROBLEMS.required,
      sender: !sender && FIELD_PROBLEMS.required,
      secret: smtp_username !== '' && !hasPassword && FIELD_PROBLEMS.required,
      smtp_security:
        smtp_username !== '' &&
        smtp_security === 'none' &&
        !this.outgoing.isListed(smtp_host) &&
        PASSWORD_IN_CLEAR,
    };
  }

  private templateProblems({ is_active, template_id, template_keys }: Channel): Problems {
    const keys = Object.values(template_keys).filter(Boolean);
    return {
      is_active: is_active && !this.config.wechat.oa && NO_ACCOUNT,
      template_id: !template_id.trim() && FIELD_PROBLEMS.required,
      template_keys: (keys.length === 0 || new Set(keys).size < keys.length) && NO_KEYS,
    };
  }
}
