import { wording } from '@app/contract';
import { bodyOf } from '../../../../test/client';
import { notice, useNoticeApp } from '../../../../test/notice-factories';
import { SYSTEM } from '../../../common/access';
import { HOUR, MINUTE } from '../../../common/clock';
import { Notifications } from '../notifications.service';
import { Senders } from '../senders/senders';

const { t, services, makeChannel, announce, runJobs, after, deliveries } = useNoticeApp();

async function announceMany(count: number) {
  for (let number = 0; number < count; number++) await announce({ title: wording(`#${number}`, '') });
}

it('sends nothing for a change that is rolled back', async () => {
  await makeChannel('webhook');
  const change = t.db.transaction(SYSTEM, (tx) => {
    t.app.get(Notifications).send(tx, notice({ to: [t.admin.id] }));
    throw new Error('Rolled back');
  });
  await expect(change).rejects.toThrow('Rolled back');
  await runJobs();
  expect([services.calls, await deliveries(), await t.admin.read('/notices/')]).toEqual([[], [], []]);
});

it('delivers once to each channel after an hour’s outage and a restart', async () => {
  for (const kind of ['wecom', 'dingtalk', 'feishu', 'webhook']) await makeChannel(kind);
  services.outage = (response) => response.destroy();
  await announce();
  for (let minutes = 0; minutes < 60; minutes += 5) await after(5 * MINUTE);
  expect(await deliveries({ status: 'pending' })).toHaveLength(4);
  await t.restart();
  services.outage = undefined;
  await after(2 * HOUR);
  await after(2 * HOUR);
  expect(services.accepted.map(({ kind }) => kind).sort()).toEqual([
    'dingtalk',
    'feishu',
    'webhook',
    'wecom',
  ]);
}, 60_000);

it.each([
  ['dingtalk', 45, 20_000, 8],
  ['feishu', 12, 500, 8],
])(
  'sends a burst to %s without ever passing its rate',
  async (kind, count, step, steps) => {
    t.clock.advance(0);
    await makeChannel(kind);
    await announceMany(count);
    await runJobs();
    if (kind === 'feishu') expect(services.calls).toHaveLength(5);
    for (let done = 0; done < steps; done++) await after(step);
    expect([services.calls.length, new Set(services.texts).size]).toEqual([count, count]);
  },
  60_000,
);

it('keeps silent for the ten minutes that DingTalk blocks a robot', async () => {
  await makeChannel('dingtalk');
  services.troubles.push(410100);
  await announce();
  await runJobs();
  await announce();
  await after(9 * MINUTE);
  expect(services.calls).toHaveLength(1);
  await after(2 * MINUTE);
  expect(services.accepted).toHaveLength(2);
});

it('gives up waiting for a silent host, and sets its other deliveries aside', async () => {
  await makeChannel('webhook');
  jest.replaceProperty(t.app.get(Senders), 'timeLimit', 300);
  services.outage = () => undefined;
  await announce();
  await runJobs();
  jest.restoreAllMocks();
  expect(await deliveries()).toMatchObject([{ status: 'pending', problem: 'No answer came in time.' }]);
  services.reset();
  await announceMany(3);
  await runJobs();
  expect(services.calls).toEqual([]);
  await after(MINUTE);
  expect(services.accepted).toHaveLength(4);
});

it('retries a waiting delivery by hand, and then ignores its old job', async () => {
  await makeChannel('webhook');
  services.troubles.push(503);
  await announce();
  await runJobs();
  const [{ id }] = await deliveries();
  await t.admin.post(`/notice-deliveries/${id}/retry/`).expect(200);
  await runJobs();
  expect(services.accepted).toHaveLength(1);
  await after(HOUR);
  expect(services.calls).toHaveLength(2);
  expect((await bodyOf(t.admin.post(`/notice-deliveries/${id}/retry/`), 409)).code).toBe(
    'delivery.already_sent',
  );
});

it('retries all that a channel has missed, once its settings are put right', async () => {
  const channel = await makeChannel('wecom');
  services.outage = 93000;
  await announceMany(3);
  await runJobs();
  expect(await t.admin.read(`/notice-channels/${channel.id}/`)).toMatchObject({
    failed_count: 3,
    pending_count: 0,
  });
  services.outage = undefined;
  await t.admin.post(`/notice-channels/${channel.id}/retry/`).expect(200, { retried: 3 });
  await runJobs();
  expect(await deliveries({ status: 'sent', channel: channel.id })).toHaveLength(3);
});
