import {
  CHANNEL_KIND,
  CHANNEL_LIMITS,
  CHANNEL_LOCALE,
  NOTICE_EVENT,
  SMTP_HOST_FORMAT,
  SMTP_SECURITY,
  TEMPLATE_KEY_FORMAT,
  type ChannelKind,
  type Locale,
  type NoticeEvent,
  type SmtpSecurity,
  type TemplateValue,
} from '@app/contract';
import {
  BooleanField,
  Editable,
  EmailField,
  EnumField,
  IdField,
  IntegerField,
  ListField,
  NestedField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';

const TemplateKey = (example: string): PropertyDecorator =>
  StringField(CHANNEL_LIMITS.template_key, { optional: true, format: TEMPLATE_KEY_FORMAT, example });

class TemplateKeysDto implements Partial<Record<TemplateValue, string>> {
  @TemplateKey('character_string1')
  reference?: string;

  @TemplateKey('phrase2')
  status?: string;

  @TemplateKey('thing3')
  summary?: string;

  @TemplateKey('time4')
  time?: string;
}

export class ChannelDto extends RevisionedDto {
  @StringField(CHANNEL_LIMITS.name, { example: '售后值班群' })
  name: string;

  @EnumField(CHANNEL_KIND, { description: 'Cannot be changed.' })
  kind: ChannelKind;

  @BooleanField()
  is_active: boolean;

  @ListField(rules.choice(NOTICE_EVENT), NOTICE_EVENT.values.length, {
    description: 'What it carries. By default, the usual events of its kind.',
    example: ['order.status_changed'],
  })
  events: NoticeEvent[];

  @EnumField(CHANNEL_LOCALE, { description: 'The language that it writes in.' })
  locale: Locale;

  @StringField(CHANNEL_LIMITS.url, {
    description: 'Robots and webhooks. Replies hide all but its origin; sent back like that, it is kept.',
    example: 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=KEY',
  })
  url: string;

  @StringField(CHANNEL_LIMITS.secret, {
    description:
      'A robot’s signing secret, the SMTP password, or for a webhook `whsec_` and the Base64 of 24 to 64 random bytes. Replies hide it; sent back like that, it is kept.',
  })
  secret: string;

  @StringField(CHANNEL_LIMITS.keyword, {
    description: 'Starts each message, for a robot that asks for a keyword.',
  })
  keyword: string;

  @StringField(CHANNEL_LIMITS.smtp_host, { format: SMTP_HOST_FORMAT, example: 'smtp.example.com' })
  smtp_host: string;

  @IntegerField({ min: 1, max: 65_535 }, { example: 465 })
  smtp_port: number;

  @EnumField(SMTP_SECURITY)
  smtp_security: SmtpSecurity;

  @StringField(CHANNEL_LIMITS.smtp_username, { description: 'Empty for a server that asks for no login.' })
  smtp_username: string;

  @EmailField({ description: 'The address that mail comes from.' })
  sender: string;

  @StringField(CHANNEL_LIMITS.template_id, { description: 'A template of the WeChat Service Account.' })
  template_id: string;

  @NestedField(TemplateKeysDto, { description: 'The template’s key for each value that it shows.' })
  template_keys: TemplateKeysDto;

  @Shown('string', { nullable: true, description: 'Why its last attempt failed, until one succeeds.' })
  problem: string | null;

  @Shown('integer', { description: 'Deliveries that are waiting.' })
  pending_count: number;

  @Shown('integer', { description: 'Deliveries that were given up, not counting tests.' })
  failed_count: number;
}

const SETTINGS = [
  'is_active',
  'events',
  'locale',
  'url',
  'secret',
  'keyword',
  'smtp_host',
  'smtp_port',
  'smtp_security',
  'smtp_username',
  'sender',
  'template_id',
  'template_keys',
] as const;

export class CreateChannelDto extends Writable(ChannelDto, ['name', 'kind'], SETTINGS) {}

export class UpdateChannelDto extends Editable(Writable(ChannelDto, ['name'], SETTINGS)) {}

export class TestChannelDto {
  @IdField({
    optional: true,
    description: 'For WeChat: a customer who has logged in through the Service Account.',
  })
  customer_id?: number;
}
