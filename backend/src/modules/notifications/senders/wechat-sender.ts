import { TEMPLATE_VALUE, wording, type TemplateValue } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { Database, sql } from '../../../common/records';
import { Config } from '../../../config';
import { WechatClient, WechatError } from '../../wechat';
import type { CustomerMessage } from '../notice';
import { oneLine } from './plain-text';
import { PERSON_GAPS, type Attempt, type Sender } from './sender';
import { BUSY, final, refusal, Undelivered, type Meaning } from './undelivered';

const UNBOUND = wording(
  '客户已解绑微信，或已停用。',
  'The customer has been unbound from WeChat, or deactivated.',
);
const NO_ANSWER = wording('微信服务器没有正常应答。', 'WeChat gave no proper answer.');

const WRONG_ACCOUNT = final(
  '请核对服务号的 AppID、密钥和 IP 白名单。',
  'Check the Service Account’s AppID, secret and allowed addresses.',
);

const CODES: Record<number, Meaning> = {
  40037: final('模板 ID 无效。', 'The template id is wrong.'),
  47003: final('模板字段与内容不符。', 'A value does not fit the template’s key.'),
  43004: { ...final('客户没有关注服务号。', 'The customer does not follow the account.'), personal: true },
};

function explained({ errcode, failure, retry }: WechatError): Undelivered {
  if (errcode === undefined) return new Undelivered(retry ? NO_ANSWER : WRONG_ACCOUNT.reason, { retry });
  return refusal(errcode, retry ? BUSY : failure === 'bad_settings' ? WRONG_ACCOUNT : CODES[errcode]);
}

/** Template messages to a customer, from the Service Account. */
@Injectable()
export class WechatSender implements Sender {
  readonly gaps = PERSON_GAPS;
  readonly rates = [];

  constructor(
    private readonly db: Database,
    private readonly client: WechatClient,
    private readonly config: Config,
  ) {}

  async send({ channel: { locale, template_id, template_keys }, delivery }: Attempt): Promise<void> {
    const recipient = await this.db.row<{ open_id: string }>(sql`
      SELECT open_id FROM wechat_identities w JOIN customers c ON c.id = w.customer_id
      WHERE w.id = ${delivery.recipient_id} AND c.is_active`);
    if (!recipient) throw new Undelivered(UNBOUND, { retry: false, personal: true });
    const { publicUrl, timeZone: zone } = this.config;
    const { reference, status, summary, path } = delivery.content as CustomerMessage;
    const values: Record<TemplateValue, string> = {
      reference,
      status: status[locale],
      // WeChat refuses an empty value.
      summary: oneLine(summary[locale]) || '—',
      time: DateTime.fromJSDate(delivery.created_at, { zone }).toFormat('yyyy-MM-dd HH:mm'),
    };
    const data: Record<string, string> = {};
    for (const name of TEMPLATE_VALUE.values)
      if (template_keys[name]) data[template_keys[name]] = values[name];
    try {
      await this.client.sendTemplateMessage({
        openId: recipient.open_id,
        templateId: template_id.trim(),
        data,
        url: publicUrl && `${publicUrl}/${locale}${path}`,
        messageId: delivery.message_id.replaceAll('-', ''),
      });
    } catch (error) {
      throw error instanceof WechatError ? explained(error) : error;
    }
  }
}
