import { useTestApp } from '../../../test/test-app';
import { useWechatMock } from '../../../test/wechat-mock';
import { HOUR } from '../../common/clock';
import { WechatClient } from './wechat-client';

const wechat = useWechatMock();
const t = useTestApp({ env: () => wechat.env() });

const message = { openId: 'open-1', templateId: 'template-1', data: { thing1: '已完成' } };
const send = (fields = {}) => t.app.get(WechatClient).sendTemplateMessage({ ...message, ...fields });

let hours = 0;
/** Each test starts with no token that is still good. */
beforeEach(() => t.clock.advance((hours += 5) * HOUR));

it('sends a template message, with each value cut to what its key holds', async () => {
  const data = { thing1: '激'.repeat(30), character_string2: 'A'.repeat(40), time3: '2026-10-10 14:00' };
  await send({ data, url: 'https://service.example.com/x', messageId: 'm1' });
  expect(wechat.messages).toEqual([
    {
      touser: 'open-1',
      template_id: 'template-1',
      url: 'https://service.example.com/x',
      client_msg_id: 'm1',
      data: {
        thing1: { value: '激'.repeat(20) },
        character_string2: { value: 'A'.repeat(32) },
        time3: { value: '2026-10-10 14:00' },
      },
    },
  ]);
});

it('shares one token until it is about to expire', async () => {
  await Promise.all([send(), send(), send()]);
  t.clock.advance(HOUR);
  await send();
  expect(wechat.callsTo('stable_token')).toHaveLength(1);
  t.clock.advance(HOUR - 60_000);
  await send();
  expect(wechat.callsTo('stable_token')).toHaveLength(2);
});

it('replaces a token that WeChat has revoked, without forcing a refresh', async () => {
  await send();
  wechat.revokeTokens();
  await Promise.all([send(), send()]);
  expect(wechat.messages).toHaveLength(3);
  expect(wechat.callsTo('stable_token').map((call) => call.force_refresh)).toEqual([undefined, undefined]);
});

it('does not keep a failure to get a token', async () => {
  wechat.fail('stable_token', 40164);
  await expect(send()).rejects.toMatchObject({ failure: 'bad_settings', retry: false });
  await send();
  expect(wechat.messages).toHaveLength(1);
});

it('rides out a short overload', async () => {
  wechat.fail('send', -1, -1);
  await send();
  expect(wechat.messages).toHaveLength(1);
});

it.each([
  ['a lasting overload', [-1, -1, -1], true],
  ['a spent quota', [45009], true],
  ['a token that is refused twice', [40001, 40001], true],
  ['a gateway error', [(response) => response.writeHead(502).end('<html>')], true],
  ['a dropped connection', [(response) => response.destroy()], true],
  ['a recipient who does not follow the account', [43004], false],
  ['an unknown template', [40037], false],
])('says whether to retry after %s', async (_, troubles, retry) => {
  wechat.fail('send', ...troubles);
  await expect(send()).rejects.toMatchObject({ retry });
  expect(wechat.messages).toEqual([]);
});

it('gives up on a server that does not answer, and keeps the secret out of the error', async () => {
  wechat.fail('jscode2session', () => undefined);
  await expect(t.app.get(WechatClient).userOf('mini_program', 'code')).rejects.toMatchObject({
    retry: true,
    message: 'WeChat did not answer within 5 s',
  });
}, 20_000);
