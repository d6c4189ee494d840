// Fills an installation with the demo's sample data and, on top of it, invented records in bulk.
import { createRequire } from 'node:module';

const built = (path) => createRequire(import.meta.url)(`../../dist/backend/src/${path}`);

export const PASSWORD = 'Only-for-benchmarks-1';
const ENGINEERS = 50;
const YEARS = 4;
/** One for every 20 orders, up to this many. Each has four machines and two product orders. */
const MAX_CUSTOMERS = 5000;

export const WORDS = {
  city: '深圳 东莞 苏州 上海 武汉 宁波 佛山 无锡 成都 天津 青岛 合肥 长沙 厦门 常州 重庆',
  brand:
    '澄川 砺石 云杉 禾启 拓岭 沐辰 青砚 远帆 朗越 北辰 栖梧 鸣泉 锦程 曜石 松塬 岚峰 启衡 泽宇 铭溪 珩远',
  trade: '精密 电子 五金 模具 光电 机械 包装 汽配 钣金 医疗',
  surname: '王 李 张 刘 陈 杨 黄 赵 周 吴 徐 孙 胡 朱 高 林',
  given: '建军 丽华 海涛 晓峰 春梅 文斌 雪 磊 佳怡 国平 志远 婷',
  machine: '打标机 切割机 焊接机 清洗机 雕刻机 定位软件',
  fault:
    '不出光 功率衰减 图案变形 水温报警 断面挂渣 找不到板卡 识别失败 流水号重复 异响 卡料 焦点漂移 频繁死机',
  plea: '重启无效，产线已停。 时好时坏，请安排检查。 希望先远程协助。 上周刚保养过。 请尽快上门，订单很急。',
};

const pick = (words) =>
  `(string_to_array('${words}', ' '))[1 + floor(random() * ${words.split(' ').length})::int]`;
const chance = (share) => `random() < ${share}`;

/** Through the product's own code, since a customer's search text has pinyin in it. */
async function addCustomers(app, count) {
  const { Database } = built('common/records');
  const { Customer } = built('modules/customers');
  const dice = new (built('common/samples').Dice)(3);
  const any = (...lists) => lists.map((list) => dice.pick(WORDS[list].split(' '))).join('');
  await app.get(Database).transaction(built('common/access').SYSTEM, async (tx) => {
    for (let index = 0; index < count; index++) {
      const phone_number = `15${String(100_000_000 + index * 7919).slice(-9)}`;
      const company_name = `${any('city', 'brand', 'trade')}有限公司`;
      await tx.insert(Customer, {
        company_name,
        full_name: any('surname', 'given'),
        phone_number,
        phone_key: `+86${phone_number}`,
      });
    }
  });
}

function bulkStatements(orders, firstOrder) {
  const entry = 'revision, created_at, after_sales_order, operator_id';
  const bulk = `FROM orders o WHERE o.id >= ${firstOrder}`;
  const engineer = `(SELECT max(id) FROM users) - o.id * 7 % ${ENGINEERS}`;
  const of = (minutes) => `1, o.created_at + ${minutes} * interval '1 minute', o.id, ${engineer}`;
  return [
    'SELECT setseed(0.25)',
    `INSERT INTO users (created_at, revision, username, full_name, display_name, email, is_superuser, is_staff, is_active, groups, settings, session_epoch, search_text)
     SELECT now(), 1, 'field' || n, '工程师' || n, '', '', false, true, true, '{engineer}', settings, 1, '工程师' || n
     FROM generate_series(1, ${ENGINEERS}) n, users WHERE username = 'admin'`,
    `INSERT INTO devices (created_at, revision, customer_id, software_id, product_id, serial_number, warranty_ends_on, is_active, last_seen_at, search_text)
     SELECT c.created_at, 1, c.id, 1 + n % 3, 1 + (c.id + n) % 8, 'LM' || 240000 + c.id * 4 + n, current_date - 700 + (c.id * 13 + n) % 1100, true,
       now() - random() * interval '2 days', 'lm' || 240000 + c.id * 4 + n
     FROM customers c, generate_series(0, 3) n WHERE c.auth_code IS NULL`,
    `INSERT INTO product_orders (created_at, revision, customer_id, software_id, quantity, reference, remark, search_text)
     SELECT c.created_at, 1, c.id, 1 + (c.id + n) % 3, 1 + c.id % 5, 'HT' || c.id * 2 + n, '', 'ht' || c.id * 2 + n
     FROM customers c, generate_series(0, 1) n WHERE c.auth_code IS NULL`,
    `INSERT INTO contact_requests (created_at, name, gender, company_name, phone, email, desired_contact, description, product_name, consent, search_text)
     SELECT created_at, full_name, 'male', company_name, phone_number, '', 'phone', '请报价。', '', true, search_text FROM customers WHERE auth_code IS NULL`,
    `WITH owner AS MATERIALIZED (SELECT min(id) AS first, count(*) AS count FROM devices WHERE serial_number LIKE 'LM%' AND activated_at IS NULL AND name IS NULL)
     INSERT INTO orders (revision, created_at, status, priority, category, source, customer_id, device_id, served_by_ids, is_urgent, status_updated_at, visit_at,
       waiting_on_customer, paused_at, paused_seconds, due_at, response_due_at, resolution_due_at, responded_at, response_seconds, resolution_seconds, on_time,
       rating, order_number, search_text, reference, company_name, address, contact_name, phone_number, details, internal_notes, rating_comment)
     SELECT 1, at, status, priority, category, ${pick('staff staff staff portal portal label website import')},
       CASE WHEN known THEN c.id END, CASE WHEN known AND ${chance(0.7)} THEN d.id END,
       CASE WHEN status = 'pending' AND n % 2 = 1 THEN '{}' WHEN n % 3 = 0 THEN ARRAY[engineer - 1, engineer] ELSE ARRAY[engineer] END, false,
       CASE WHEN status <> 'pending' THEN at + interval '1 day' END, CASE WHEN status <> 'pending' AND ${chance(0.3)} THEN at + interval '20 hours' END,
       waiting, CASE WHEN waiting OR NOT open THEN at + interval '1 day' END, 0, CASE WHEN open THEN at + interval '3 days' END,
       at + interval '4 hours', at + interval '3 days', CASE WHEN status <> 'pending' THEN at + interval '1 hour' END,
       CASE WHEN status <> 'pending' THEN 3600 END, CASE WHEN status = 'completed' THEN 28800 END, CASE WHEN status = 'completed' THEN ${chance(0.9)} END,
       CASE WHEN status = 'completed' AND ${chance(0.5)} THEN 3 + n % 3 END,
       '', c.search_text || ' ' || lower(normalize(details, NFKC)), '', c.company_name, c.address, c.full_name, c.phone_number, details, '已电话联系客户。', ''
     FROM (
       SELECT *, (SELECT max(id) FROM users) - n * 7 % ${ENGINEERS - 1} AS engineer, status IN ('pending', 'processing') AS open, status = 'processing' AND ${chance(0.2)} AS waiting, ${chance(0.98)} AS known FROM (
         SELECT n, now() - (${orders} - n + 1.0) / ${orders} * interval '${YEARS * 365} days' AS at, first + floor(random() * count)::int AS device,
           ${pick(`pending processing cancelled rejected ${'completed '.repeat(16).trim()}`)} AS status,
           ${pick('high medium medium medium low')} AS priority, ${pick('hardware hardware software other')} AS category,
           ${pick(WORDS.machine)} || ${pick(WORDS.fault)} || '，' || ${pick(WORDS.plea)} AS details
         FROM generate_series(1, ${orders}) n, owner) drawn) o
     JOIN devices d ON d.id = o.device JOIN customers c ON c.id = d.customer_id ORDER BY n`,
    `INSERT INTO order_activities (${entry}, is_system, type, subject, subject_en, description, description_en)
     SELECT ${of('step')}, true, (ARRAY['other', 'assignment', ${pick('service_log logistics field_update report')}, 'status_update'])[step], '示例动态', 'Sample activity', '', ''
     FROM orders o, generate_series(1, 4) step WHERE o.id >= ${firstOrder}`,
    `INSERT INTO order_service_logs (${entry}, type, content, service_at, remark, search_text)
     SELECT ${of(3)}, ${pick('phone_call phone_call onsite_service chat other')}, details, created_at, '', lower(normalize(details, NFKC)) ${bulk} AND status <> 'pending'`,
    `INSERT INTO order_reports (${entry}, problem_category, resolution_status, internal_report, customer_summary, signer, search_text)
     SELECT ${of(4)}, ${pick('HARDWARE SOFTWARE OPERATION OTHER')}, ${pick('RESOLVED RESOLVED RESOLVED PENDING')}, '', left(details, 8), '', lower(normalize(left(details, 8), NFKC)) ${bulk} AND status = 'completed'`,
    `INSERT INTO order_logistics (${entry}, type, company, tracking_number, remark, sent_at, search_text)
     SELECT ${of(3)}, ${pick('outbound outbound inbound')}, ${pick('shunfeng shunfeng jd ems other')}, 'SF' || id::bigint * 7919, '', created_at, 'sf' || id::bigint * 7919 ${bulk} AND id % 3 = 0`,
    `INSERT INTO order_parts (${entry}, name, old_serial, new_serial, search_text) SELECT ${of(4)}, '电源', 'P' || id, 'Q' || id, '电源 p' || id || ' q' || id ${bulk} AND id % 5 = 0`,
    `INSERT INTO order_messages (${entry}, sender, is_public, body) SELECT ${of(2)}, 'staff', true, '您好，已受理。' ${bulk} AND id % 2 = 0`,
    `INSERT INTO audit_log (created_at, user_id, username, ip, action, resource, record_id, changes)
     SELECT created_at, ${engineer}, 'field', '', action, 'aftersales-orders', id, '{"status": {"old": "pending", "new": "processing"}}'
     FROM orders o, unnest('{create,update}'::text[]) action WHERE o.id >= ${firstOrder}`,
  ];
}

async function addInBulk(connection, orders) {
  const run = async (statement) => (await connection.query(statement)).rows;
  const [{ last }] = await run('SELECT max(id) AS last FROM orders');
  // Building an index afterwards is many times quicker than keeping it up row by row.
  const indexes = await run(
    `SELECT indexname, indexdef FROM pg_indexes WHERE tablename LIKE 'order%' AND indexdef NOT LIKE '%UNIQUE%'`,
  );
  for (const { indexname } of indexes) await run(`DROP INDEX ${indexname}`);
  await run(`SET maintenance_work_mem = '256MB'`);
  for (const statement of bulkStatements(orders - last, last + 1)) await run(statement);
  for (const { indexdef } of indexes) await run(indexdef);
  await run('VACUUM ANALYZE');
}

/** Does nothing to an installation that is already filled, so that a kept folder can be timed again. */
export async function generate(env, orders) {
  const app = await built('create-app').createApp(built('config').loadConfig({ ...env, LOG_LEVEL: 'error' }));
  try {
    await app.init();
    if (!(await app.get(built('modules/users').Accounts).ensureFirstAdmin(PASSWORD))) return;
    await built('sample-data').seedSampleData(app, PASSWORD);
    await addCustomers(app, Math.min(Math.ceil(orders / 20), MAX_CUSTOMERS));
    const connection = await app.get(built('common/records').Database).client.connect();
    await addInBulk(connection, orders).finally(() => connection.release());
  } finally {
    await app.close();
  }
}
