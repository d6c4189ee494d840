import { defineEnum, type ValueOf } from './define-enum';
import { defineError } from './define-error';
import { LONG_TEXT, MAX_INTEGER } from './limits';
import { wording } from './locales';

/** How a software's activation codes are made. */
export const ENCRYPTION = defineEnum('Encryption', {
  'md5 no.1': wording('MD5 方案一', 'MD5 no. 1'),
  'md5 no.2': wording('MD5 方案二', 'MD5 no. 2'),
  'md5 no.3': wording('MD5 方案三', 'MD5 no. 3'),
  'aes no.1': wording('AES 方案一', 'AES no. 1'),
});
export type Encryption = ValueOf<typeof ENCRYPTION>;

export const TAG_LIMITS = { tag: { min: 1, max: 50 }, count: 50 } as const;

export const PRODUCT_LIMITS = {
  name: { min: 1, max: 150 },
  name_en: { max: 150 },
  description: { max: LONG_TEXT },
  price: { min: -99_999_999.99, max: 99_999_999.99 },
  previews: 50,
} as const;

export const PRODUCT_FILE_LIMITS = {
  name: { max: 150 },
  description: { max: 200 },
  version: { max: 50 },
  products: 500,
} as const;

export const SOFTWARE_LIMITS = {
  name: { min: 1, max: 50 },
  version: { min: 1, max: 50 },
  description: { max: 200 },
} as const;

export const PRODUCT_ORDER_LIMITS = {
  quantity: { min: 0, max: MAX_INTEGER },
  reference: { max: 64 },
  remark: { max: 200 },
} as const;

export const PRODUCT_ERRORS = {
  'product.too_many_previews': defineError(
    409,
    '每个产品最多 {max} 张展示图，请先删除一些。',
    'A product has at most {max} previews. Delete some first.',
  ),
};
