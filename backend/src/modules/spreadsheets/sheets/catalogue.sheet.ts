import { DESIRED_CONTACT, ENCRYPTION, GENDER, wording } from '@app/contract';
import { defineSheet, kinds } from '../../../common/spreadsheets';
import { contactRequestList } from '../../contacts';
import { productFileList, productList, softwareList } from '../../products';
import { created_at, is_active } from './shared-columns';

const name = { label: wording('名称', 'Name') };
const description = { label: wording('说明', 'Description') };
const version = { label: wording('版本', 'Version') };
const published = { label: wording('已发布', 'Published'), kind: kinds.flag };
const IN_BOTH_LANGUAGES = {
  name,
  name_en: { label: wording('英文名称', 'English name') },
  description,
  description_en: { label: wording('英文说明', 'English description') },
  tags: { label: wording('标签', 'Tags'), kind: kinds.names },
};

export const productSheet = defineSheet({
  resource: 'product-displays',
  title: wording('产品', 'Products'),
  access: 'products.view_display',
  list: productList,
  columns: {
    ...IN_BOTH_LANGUAGES,
    price: { label: wording('价格', 'Price'), kind: kinds.amount },
    is_active: published,
    created_at,
  },
});

export const productFileSheet = defineSheet({
  resource: 'product-files',
  title: wording('产品文件', 'Product files'),
  access: 'products.view_file',
  list: productFileList,
  columns: {
    ...IN_BOTH_LANGUAGES,
    version,
    software_name: { label: wording('软件', 'Software') },
    file_name: { label: wording('文件名', 'File name') },
    size: { label: wording('大小（字节）', 'Size in bytes'), kind: kinds.amount },
    sha256: { label: wording('SHA-256', 'SHA-256') },
    customers_only: { label: wording('仅限客户', 'Customers only'), kind: kinds.flag },
    is_active: published,
    published_at: { label: wording('发布时间', 'Published at'), kind: kinds.moment },
    created_at,
  },
});

export const softwareSheet = defineSheet({
  resource: 'product-software',
  title: wording('软件', 'Software'),
  access: 'products.view_software',
  list: softwareList,
  columns: {
    name,
    version,
    description,
    encryption: { label: wording('激活码算法', 'Code scheme'), kind: kinds.choice(ENCRYPTION) },
    is_active,
    created_at,
  },
});

export const contactRequestSheet = defineSheet({
  resource: 'contact-requests',
  title: wording('联系请求', 'Contact requests'),
  access: 'contacts.view_request',
  list: contactRequestList,
  columns: {
    name: { label: wording('姓名', 'Name') },
    gender: { label: wording('称呼', 'Title'), kind: kinds.choice(GENDER) },
    company_name: { label: wording('公司名称', 'Company') },
    phone: { label: wording('电话', 'Phone') },
    email: { label: wording('邮箱', 'Email') },
    desired_contact: { label: wording('希望的联系方式', 'Contact by'), kind: kinds.choice(DESIRED_CONTACT) },
    product_name: { label: wording('咨询产品', 'Product') },
    description: { label: wording('留言', 'Message') },
    created_at,
  },
});
