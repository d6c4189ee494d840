import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { MINUTE } from '../../../common/clock';
import { Database, sql } from '../../../common/records';
import { Outgoing } from '../outgoing/outgoing';
import { mayRead } from '../recipients';
import { cutToBytes, oneLine } from './plain-text';
import { PERSON_GAPS, type Attempt, type Sender } from './sender';
import { final, refusal, Undelivered, type Meaning } from './undelivered';

const NO_RECIPIENT = wording(
  '收件人已没有邮箱，或已无权查看。',
  'The recipient no longer has an email address, or may no longer read this.',
);
const NO_TLS = wording(
  '无法建立加密连接：请核对端口、加密方式和服务器证书。',
  'No encrypted connection could be made: check the port, the encryption and the server’s certificate.',
);
const LATER: Meaning = {
  reason: wording('邮件服务器暂时无法接收。', 'The mail server cannot take it for now.'),
  retry: true,
};
const WRONG_LOGIN = final(
  '邮件服务器拒绝了用户名或密码。',
  'The mail server refused the username or password.',
);
const WRONG_RECIPIENT = final('邮件服务器拒绝了收件地址。', 'The mail server refused the recipient.');
const WRONG_SENDER = final('邮件服务器拒绝了发件地址。', 'The mail server refused the sender’s address.');

interface SmtpError {
  code?: string;
  command?: string;
  syscall?: string;
  responseCode?: number;
}

/** In SMTP, 4xx means "later" and 5xx "never". */
function explained(error: SmtpError): unknown {
  const { code, command, syscall, responseCode } = error;
  // nodemailer calls a failed handshake ESOCKET too. A network error differs in naming its system call.
  if (code === 'ETLS' || (code === 'ESOCKET' && !syscall)) return new Undelivered(NO_TLS, { retry: true });
  if (!responseCode) return error;
  if (responseCode < 500) return refusal(responseCode, LATER);
  if (code === 'EAUTH') return refusal(responseCode, WRONG_LOGIN);
  if (command === 'RCPT TO') return refusal(responseCode, { ...WRONG_RECIPIENT, personal: true });
  return refusal(responseCode, command === 'MAIL FROM' ? WRONG_SENDER : undefined);
}

/** Mail programs would decode `=?…?=`, and show something other than what was written. */
function subjectOf(title: string): string {
  return cutToBytes(oneLine(title).replaceAll('=?', '= ?'), 400);
}

/** Sends plain text, one mail to each person. */
@Injectable()
export class EmailSender implements Sender {
  readonly gaps = PERSON_GAPS;
  /** SMTP has no stated limit, but providers block an account that sends in bursts. */
  readonly rates = [{ calls: 60, per: MINUTE }];

  constructor(
    private readonly db: Database,
    private readonly outgoing: Outgoing,
  ) {}

  async send({ channel, delivery, secret, title, body, link, signal }: Attempt): Promise<void> {
    const recipient = await this.db.row<{ email: string }>(sql`
      SELECT email FROM users u WHERE id = ${delivery.recipient_id} AND email <> '' AND ${mayRead(sql`${delivery.permission}`)}`);
    if (!recipient) throw new Undelivered(NO_RECIPIENT, { retry: false, personal: true });
    const { createTransport } = await import('nodemailer');
    const {
      smtp_host: host,
      smtp_port: port,
      smtp_security: security,
      smtp_username: user,
      sender,
    } = channel;
    const transport = createTransport({
      host,
      port,
      secure: security === 'tls',
      requireTLS: security === 'starttls',
      ignoreTLS: security === 'none',
      auth: user ? { user, pass: secret } : undefined,
      getSocket: (_options, give) =>
        void this.outgoing.connect(host, port, signal).then((connection) => give(null, { connection }), give),
    });
    try {
      await transport.sendMail({
        from: { name: '', address: sender },
        to: { name: '', address: recipient.email },
        subject: subjectOf(title),
        text: [body, link].filter(Boolean).join('\n\n'),
        // The same on every attempt, so that a mailbox can drop a repeat.
        messageId: `<${delivery.message_id}@${sender.split('@').at(-1)}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    } catch (error) {
      throw explained(error as SmtpError);
    }
  }
}
