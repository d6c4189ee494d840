import { wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { customerList } from '../../customers';
import { COMPANY_HEADERS, created_at, is_active, PHONE_HEADERS } from './shared-columns';

export const customerSheet = defineSheet({
  resource: 'customers',
  title: wording('客户', 'Customers'),
  access: 'customers.view_customer',
  list: customerList,
  columns: {
    company_name: { label: wording('公司名称', 'Company'), aliases: COMPANY_HEADERS },
    full_name: {
      label: wording('联系人', 'Contact'),
      aliases: '姓名 联系人姓名 客户姓名 名字 name contact_name',
    },
    phone_number: {
      label: wording('手机号', 'Phone'),
      kind: kinds.phone,
      aliases: PHONE_HEADERS,
      note: wording(
        '一个号码对应一位客户。号码已存在时，更新那位客户。',
        'One customer for each number. A stored one is updated.',
      ),
    },
    auth_code: {
      label: wording('授权码', 'Auth code'),
      kind: kinds.code,
      aliases: '客户授权码 认证码 验证码',
      secret: true,
      note: wording(
        '6 位数字，留空则自动生成。改动后客户须重新登录。',
        'Six digits, generated when left empty. Changing it logs the customer out.',
      ),
    },
    address: { label: wording('地址', 'Address'), aliases: '联系地址 公司地址 客户地址 详细地址' },
    remark: { label: wording('备注', 'Remark'), aliases: '说明 备注信息 remarks note notes' },
    is_active: { ...is_active, aliases: '是否启用 启用状态' },
    has_wechat: { label: wording('已绑定微信', 'WeChat bound'), kind: kinds.flag },
    created_at,
  },
});
