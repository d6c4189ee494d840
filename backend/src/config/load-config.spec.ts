import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import express from 'express';
import fc from 'fast-check';
import { loadConfig, OperatorError, readSettings } from '.';

describe('settings', () => {
  const folder = mkdtempSync(join(tmpdir(), 'beamdesk-config-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('defaults to a private embedded installation, and takes an empty value as unset', () => {
    expect(readSettings({ PORT: '', DATABASE_URL: '' })).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      dataDir: resolve('data'),
      databaseUrl: undefined,
      databasePoolSize: 1,
      trustProxy: ['loopback'],
      timeZone: 'Asia/Shanghai',
      backups: { keep: 7 },
    });
  });

  it.each([
    [{ PUBLIC_URL: 'https://Service.example.com:443/' }, { publicUrl: 'https://service.example.com' }],
    [{ TRUST_PROXY: '2' }, { trustProxy: 2 }],
    [{ TRUST_PROXY: 'false' }, { trustProxy: false }],
    [{ TRUST_PROXY: 'loopback, 192.0.2.0/24' }, { trustProxy: ['loopback', '192.0.2.0/24'] }],
    [{ OUTGOING_HOSTS: 'ERP.example, ::1' }, { outgoingHosts: ['erp.example', '::1'] }],
    [{ DATABASE_URL: 'postgres://db.example/app' }, { databasePoolSize: 10, backups: { keep: 0 } }],
    [{ WECHAT_OA_APP_ID: 'id', WECHAT_OA_SECRET: 's' }, { wechat: { oa: { appId: 'id', secret: 's' } } }],
  ])('reads %j', (env, expected) => {
    expect(readSettings(env)).toMatchObject(expected);
  });

  it.each([
    ['PORT', '70000'],
    ['PORT', '80.5'],
    ['DATABASE_URL', 'mysql://user:hidden@db.example/app'],
    ['PUBLIC_URL', 'example.com'],
    ['PUBLIC_URL', 'https://example.com/desk'],
    ['TRUST_PROXY', 'true'],
    ['TRUST_PROXY', '0.0.0.0/0'],
    ['TIME_ZONE', 'Asia/Nowhere'],
    // PostgreSQL would read an offset with the opposite sign.
    ['TIME_ZONE', '+08:00'],
    ['APP_SECRET', 'hidden'],
    ['OUTGOING_HOSTS', 'http://erp.example'],
    ['S3_BUCKET', 'files'],
    ['WECHAT_MINI_SECRET', 'hidden'],
  ])('refuses %s=%s by name, without showing the value', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(name);
    expect(() => readSettings({ [name]: value })).not.toThrow('hidden');
  });

  it('either takes a value or names its setting', () => {
    const name = fc.constantFrom(
      'PORT',
      'PUBLIC_URL',
      'TRUST_PROXY',
      'TIME_ZONE',
      'BACKUP_KEEP',
      'WECHAT_API_URL',
    );
    const subnet = fc.tuple(fc.oneof(fc.ipV4(), fc.ipV6()), fc.nat(130)).map((parts) => parts.join('/'));
    const value = fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl(), fc.integer().map(String), subnet);
    const property = fc.property(name, value, (name, value) => {
      try {
        express().set('trust proxy', readSettings({ [name]: value }).trustProxy);
      } catch (error) {
        expect(error).toEqual(expect.any(OperatorError));
        expect(error.message).toContain(name);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });

  it('generates one secret, into a private folder that git ignores', () => {
    const DATA_DIR = join(folder, 'data');
    expect(readSettings({ DATA_DIR }).appSecret).toBeUndefined();
    expect(existsSync(DATA_DIR)).toBe(false);

    const { appSecret } = loadConfig({ DATA_DIR });
    expect(appSecret).toHaveLength(43);
    expect(loadConfig({ DATA_DIR }).appSecret).toBe(appSecret);
    expect(statSync(DATA_DIR).mode & 0o777).toBe(0o700);
    expect(statSync(join(DATA_DIR, 'app-secret')).mode & 0o777).toBe(0o600);
    expect(readFileSync(join(DATA_DIR, '.gitignore'), 'utf8')).toBe('*\n');
  });
});
