import { DAY } from '../../common/clock';
import { Database } from '../../common/records';
import { Dice, type Seeder } from '../../common/samples';
import { CustomersService } from './customers/customers.service';

/** The first customer, whose login the demo prints. */
export const SAMPLE_CUSTOMER = { phone_number: '13800138000', auth_code: '246810' };

const PLACES = [
  ['苏州', '江苏省苏州市吴中区'],
  ['东莞', '广东省东莞市长安镇'],
  ['宁波', '浙江省宁波市北仑区'],
  ['深圳', '广东省深圳市宝安区'],
  ['武汉', '湖北省武汉市江夏区'],
  ['青岛', '山东省青岛市城阳区'],
] as const;
const BRANDS = ['澄川', '砺石', '云杉', '禾启', '拓岭', '沐辰', '青砚'];
const TRADES = ['精密五金', '电子科技', '汽车配件', '医疗器械', '钣金制造'];
const SURNAMES = ['王', '李', '张', '赵', '吴', '孙', '胡', '朱', '高', '何'];
const GIVEN_NAMES = ['建军', '丽华', '海涛', '晓峰', '春梅', '文斌', '雪', '磊', '佳怡', '国平'];
const ROADS = ['创业路', '振兴大道', '科园路', '临港路'];
const COUNT = 36;

/** Invented companies and people. */
export const seedCustomers: Seeder = async (app, admin) => {
  const db = app.get(Database);
  const dice = new Dice(7);
  for (let index = 0; index < COUNT; index++) {
    const [city, district] = PLACES[index % PLACES.length] ?? PLACES[0];
    const at = new Date(db.now.getTime() - (720 - index * 9) * DAY);
    await db.transaction({ ...admin, at }, (tx) =>
      app.get(CustomersService).add(tx, {
        company_name: `${city}${BRANDS[index % BRANDS.length]}${TRADES[index % TRADES.length]}有限公司`,
        full_name: dice.pick(SURNAMES) + dice.pick(GIVEN_NAMES),
        phone_number: `1380013${8000 + index * 37}`,
        address: `${district}${dice.pick(ROADS)} ${dice.below(200) + 1} 号`,
        remark: '示例数据',
        ...(index === 0 && SAMPLE_CUSTOMER),
      }),
    );
  }
};
