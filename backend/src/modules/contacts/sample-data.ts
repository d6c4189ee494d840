import { Like } from 'typeorm';
import { HOUR } from '../../common/clock';
import { Database } from '../../common/records';
import type { Seeder } from '../../common/samples';
import { Product } from '../products';
import type { CreateContactRequestDto } from './contact-request.dto';
import { ContactRequestsService } from './contact-requests.service';

type Enquiry = Pick<CreateContactRequestDto, 'name' | 'gender' | 'company_name' | 'email' | 'description'> & {
  hoursAgo: number;
  model?: string;
};

/** Invented, oldest first. */
const ENQUIRIES: Enquiry[] = [
  {
    hoursAgo: 400,
    name: '周敏',
    gender: 'female',
    company_name: '示例标识工坊',
    model: 'CE-1390',
    description: '主要切 10 mm 以内的亚克力，想寄几块样板过去试切。',
  },
  {
    hoursAgo: 260,
    name: '陈立',
    gender: 'male',
    company_name: '示例健身器材有限公司',
    model: 'TC-6020',
    description: '每月大约 80 吨方管，现在靠锯床加冲孔。请给一份带自动上料的方案和报价。',
  },
  {
    hoursAgo: 150,
    name: 'Sample Buyer',
    gender: 'male',
    company_name: 'Example Fabrication Ltd',
    email: 'buyer@example.com',
    model: 'SC-3015',
    description: 'We cut stainless up to 12 mm. What is the lead time, and do you install abroad?',
  },
  {
    hoursAgo: 75,
    name: '许晴',
    gender: 'female',
    company_name: '示例医疗耗材有限公司',
    email: 'purchasing@example.com',
    model: 'UV-5',
    description: '需要在 PP 管上打 4 mm 见方的二维码，节拍每件 1.5 秒，能做到吗？',
  },
  {
    hoursAgo: 27,
    name: '马强',
    gender: 'male',
    company_name: '示例厨具厂',
    description: '前年买的打标机最近打出来颜色变浅，擦过镜片也没用，能安排人来看看吗？',
  },
  {
    hoursAgo: 3,
    name: '林峰',
    gender: 'male',
    company_name: '示例门窗加工厂',
    model: 'HW-1500',
    description: '焊 1.2 mm 不锈钢门框，想预约到厂试焊。',
  },
];

export const seedContactRequests: Seeder = async (app, admin) => {
  const db = app.get(Database);
  for (const [index, { hoursAgo, model, ...enquiry }] of ENQUIRIES.entries()) {
    const product = model ? await db.manager.findOneBy(Product, { name: Like(`${model} %`) }) : null;
    await db.transaction({ ...admin, at: new Date(db.now.getTime() - hoursAgo * HOUR) }, (tx) =>
      app.get(ContactRequestsService).add(tx, {
        ...enquiry,
        phone: `1380013${7001 + index}`,
        desired_contact: enquiry.email ? 'email' : 'phone',
        product_id: product?.id,
        consent: true,
      }),
    );
  }
};
