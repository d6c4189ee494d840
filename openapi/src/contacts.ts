import { defineEnum, type ValueOf } from './define-enum';
import { LONG_TEXT } from './limits';
import { wording } from './locales';

export const GENDER = defineEnum('Gender', {
  male: wording('先生', 'Mr'),
  female: wording('女士', 'Ms'),
});
export type Gender = ValueOf<typeof GENDER>;

export const DESIRED_CONTACT = defineEnum('DesiredContact', {
  phone: wording('电话', 'Phone'),
  email: wording('邮件', 'Email'),
});
export type DesiredContact = ValueOf<typeof DESIRED_CONTACT>;

export const CONTACT_LIMITS = {
  name: { min: 1, max: 150 },
  company_name: { min: 1, max: 150 },
  phone: { min: 1, max: 20 },
  email: { max: 254 },
  description: { max: LONG_TEXT },
} as const;
