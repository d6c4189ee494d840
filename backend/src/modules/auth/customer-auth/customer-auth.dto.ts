import { AUTH_CODE_FORMAT, CUSTOMER_LIMITS, WECHAT_APP, type WechatApp } from '@app/contract';
import { EnumField, Field, rules, Shown, StringField } from '../../../common/fields';
import { CustomerProfileDto } from '../../customers';

const WECHAT_CODE = { min: 1, max: 512 };

export class CustomerLoginDto {
  @StringField(CUSTOMER_LIMITS.phone_number, { description: 'In any spelling.', example: '13800138000' })
  phone_number: string;

  @StringField(CUSTOMER_LIMITS.auth_code, { format: AUTH_CODE_FORMAT, example: '042917' })
  auth_code: string;
}

export class WechatLoginDto {
  @StringField(WECHAT_CODE, { description: 'From `wx.login()`, or from a web login’s callback.' })
  code: string;

  @EnumField(WECHAT_APP, {
    optional: true,
    description: 'Which app made the code. By default `mini_program`.',
  })
  app?: WechatApp;

  @StringField(WECHAT_CODE, {
    optional: true,
    nullable: true,
    description:
      'From the Mini Program’s `getPhoneNumber` button. It is spent only for a person not yet bound.',
  })
  phone_code?: string | null;
}

export class WechatBindDto extends CustomerLoginDto {
  @StringField({ min: 1, max: 1000 }, { description: 'From the 409 of `wechat_login`. It lasts 30 minutes.' })
  binding_ticket: string;
}

export class CustomerLoginStateDto {
  @Shown(CustomerProfileDto)
  customer: CustomerProfileDto;

  @Shown('string', {
    nullable: true,
    description:
      'For `Authorization: Bearer`. `login_state` gives null to a caller who came with the cookie.',
  })
  token: string | null;

  @Shown('boolean', { description: 'Such a session may set a new auth code without the old one.' })
  via_wechat: boolean;
}

export class WechatOptionsDto {
  @Shown('boolean')
  mini_program: boolean;

  @Shown('boolean', { description: 'The login for pages inside WeChat. It needs `PUBLIC_URL` too.' })
  official_account: boolean;

  @Shown('boolean', { description: 'The QR login for other browsers. It needs `PUBLIC_URL` too.' })
  website: boolean;

  @Shown('string', {
    nullable: true,
    description: 'Call `wechat_start` on this origin: WeChat returns to it, and the cookie must be there.',
  })
  public_url: string | null;
}

export class WechatStartQuery {
  @Field(rules.oneOf(['official_account', 'website']))
  app: 'official_account' | 'website';

  @StringField(
    { max: 500 },
    {
      optional: true,
      description: 'The portal page to end on. Any other place gives the portal’s first page.',
      example: '/en/portal/devices',
    },
  )
  next?: string;
}

export class WechatCallbackQuery {
  @StringField({ max: WECHAT_CODE.max }, { optional: true, description: 'Missing when the person declined.' })
  code?: string;

  @StringField({ max: 128 }, { optional: true })
  state?: string;
}
