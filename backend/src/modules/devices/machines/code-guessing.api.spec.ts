import { bodyOf } from '../../../../test/client';
import { makeBuyer, makeMachine } from '../../../../test/device-factories';
import { unique, useTestApp } from '../../../../test/test-app';
import { useWechatMock } from '../../../../test/wechat-mock';
import { DAY, HOUR } from '../../../common/clock';

const wechat = useWechatMock();
const t = useTestApp({ env: () => wechat.env() });

const fromNewAddress = () => t.visitor.with({ 'X-Forwarded-For': `2001:db8:${unique().toString(16)}::1` });

/** The three calls that check a code, each try from another network and with the phone spelled another way. */
function doorsTo({ customer, software }) {
  const phone = customer.phone_number;
  return [
    (auth_code: string) =>
      fromNewAddress().post('/devices/register/', {
        phone_number: phone,
        auth_code,
        software: software.id,
        serial_number: `OF-${customer.id}`,
      }),
    (auth_code: string) =>
      fromNewAddress().post('/customer-auth/login/', { phone_number: `+86 ${phone}`, auth_code }),
    async (auth_code: string) => {
      const code = wechat.loginCode('mini_program', { openid: `guesser-${unique()}` });
      const { binding_ticket } = await bodyOf(
        fromNewAddress().post('/customer-auth/wechat_login/', { code }),
        409,
      );
      return fromNewAddress().post('/customer-auth/wechat_bind/', {
        binding_ticket,
        phone_number: `0086${phone}`,
        auth_code,
      });
    },
  ];
}

const wrongCode = ({ auth_code }, n: number) =>
  String((Number(auth_code) + n + 1) % 1_000_000).padStart(6, '0');
const statusesAt = (doors, code: string) => Promise.all(doors.map(async (door) => (await door(code)).status));

it('thirty parallel guesses through register, login and bind get five tries, and a restart gives no more', async () => {
  const buyer = await makeBuyer(t, 1);
  const doors = doorsTo(buyer);
  t.clock.advance(0);
  const replies = await Promise.all(
    Array.from({ length: 30 }, (_, n) => doors[n % 3](wrongCode(buyer.customer, n))),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(5).fill(401), ...Array(25).fill(429)]);

  await t.restart();
  expect(await statusesAt(doors, buyer.customer.auth_code)).toEqual([429, 429, 429]);
  t.clock.advance(HOUR);
  expect(await statusesAt(doors, buyer.customer.auth_code)).toEqual([200, 200, 200]);
}, 60_000);

it('a patient guesser meets a lock at the hundredth try, which stops no machine and which staff lift', async () => {
  const { customer, software, machine, buy } = await makeMachine(t);
  await buy(1);
  const doors = doorsTo({ customer, software });
  for (let n = 0; n < 100; n++) {
    expect((await doors[n % 3](wrongCode(customer, n))).status).toBe(401);
    t.clock.advance(HOUR);
  }
  t.clock.advance(400 * DAY);
  expect(await statusesAt(doors, customer.auth_code)).toEqual([403, 403, 403]);
  await machine.post('/devices/upload_info/', {}).expect(200);

  await t.admin.post(`/customers/${customer.id}/unlock_code/`).expect(200);
  expect(await statusesAt(doors, customer.auth_code)).toEqual([200, 200, 200]);
}, 60_000);
