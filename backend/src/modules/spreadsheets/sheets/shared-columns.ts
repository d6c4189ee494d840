import { wording } from '@app/contract';
import { kinds } from '../../../common/spreadsheets';

export const created_at = { label: wording('创建时间', 'Created'), kind: kinds.moment };
export const is_active = { label: wording('启用', 'Active'), kind: kinds.flag };

export const PHONE_HEADERS =
  '手机号 手机号码 手机 移动电话 联系电话 电话 电话号码 客户电话 联系方式 phone phone_number mobile tel telephone';
export const COMPANY_HEADERS = '公司名称 公司 单位名称 单位 企业名称 客户名称 客户 company_name company';

/** How a row names a customer who is stored already. */
export const OF_CUSTOMER = {
  customer_phone: {
    label: wording('客户电话', 'Customer phone'),
    kind: kinds.phone,
    aliases: `客户手机号 ${PHONE_HEADERS}`,
    note: wording(
      '已有客户的电话，请先导入客户。新记录须填此列或客户名称。',
      'Of a stored customer, so import customers first. A new record needs this or the name.',
    ),
  },
  customer_name: {
    label: wording('客户名称', 'Customer'),
    aliases: COMPANY_HEADERS,
    note: wording(
      '未填客户电话时，按公司名称查找客户。',
      'Finds the customer by company when no phone is given.',
    ),
  },
};

export const OF_SOFTWARE = {
  software_name: {
    label: wording('软件', 'Software'),
    aliases: '软件名称 配套软件 授权软件',
    note: wording('已有软件的名称。', 'The name of a stored software.'),
  },
  software_version: {
    label: wording('软件版本', 'Software version'),
    aliases: '版本 版本号 version',
    note: wording('有多个同名软件时才需要。', 'Needed only where several have that name.'),
  },
};
