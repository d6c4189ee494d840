import { download, makeProduct, picture, sendForm, storedKeys } from '../../../test/catalogue-factories';
import { bodyOf } from '../../../test/client';
import { itOnPostgres, useTestApp } from '../../../test/test-app';
import { DAY } from '../../common/clock';

const t = useTestApp();

async function upload() {
  const image: [string, Buffer] = ['车间.jpg', await picture().jpeg().toBuffer()];
  return bodyOf(sendForm(t.admin, 'post', '/site-pictures/', {}, { image }), 201);
}

async function pathOf(name: string) {
  const pages = await t.admin.read('/site-pages/');
  return `/site-pages/${pages.find((page) => page.name === name).id}/`;
}

const publicPage = (name: string, lang = 'zh-hans') => t.visitor.read('/site/page/', { name, lang });
const statusFor = async ({ url }: { url: string }) => (await download(t.visitor, url)).status;

async function openTasks() {
  return (await t.admin.read('/site-settings/tasks/')).filter(({ done }) => !done).map(({ task }) => task);
}

describe('a new installation', () => {
  it('has neutral text in both languages', async () => {
    expect(await t.visitor.read('/site/', { lang: 'en' })).toMatchObject({
      name: 'Laser Systems',
      shortName: 'Laser Systems',
      currentLocale: 'en',
      defaultLocale: 'zh-hans',
      separator: '-',
      url: null,
      icp: '',
    });
    for (const { name } of await t.admin.read('/site-pages/')) {
      expect(JSON.stringify(await publicPage(name, 'en'))).not.toMatch(/\p{Script=Han}/u);
      expect((await publicPage(name)).sections[0].body).toMatch(/\p{Script=Han}/u);
    }
  });

  it('lists what to fill in, until it is', async () => {
    expect(await openTasks()).toHaveLength(11);
    await bodyOf(
      t.admin.put('/site-settings/', { fullName: '测试激光有限公司', shortName: '测试激光', phone: '1' }),
    );
    await bodyOf(t.admin.put(await pathOf('privacy'), {}));
    await makeProduct(t, { is_active: true });
    expect(await openTasks()).toEqual([
      'contact',
      'logo',
      'icp',
      'public_url',
      'home',
      'about',
      'solutions',
      'support',
    ]);
  });
});

describe('settings and pages', () => {
  it('show the Chinese where the English is missing', async () => {
    await bodyOf(t.admin.put('/site-settings/', { address: '一号路', hours: '全天', hours_en: 'All day' }));
    expect(await t.visitor.read('/site/', { lang: 'en' })).toMatchObject({
      address: '一号路',
      hours: 'All day',
    });

    const sections = [{ title: '历史', title_en: 'History', body: '很长' }];
    await bodyOf(t.admin.put(await pathOf('about'), { sections, figures: [{ value: '8', label: '系列' }] }));
    expect(await publicPage('about', 'en')).toMatchObject({
      sections: [{ title: 'History', body: '很长', picture: null }],
      figures: [{ value: '8', label: '系列' }],
    });
  });

  it('take the police code from the record unless one is given', async () => {
    await t.admin.put('/site-settings/', { police: '粤公网安备 44030002000001号' });
    expect((await t.visitor.read('/site/')).policeCode).toBe('44030002000001');
    await t.admin.put('/site-settings/', { policeCode: '7' });
    expect((await t.visitor.read('/site/')).policeCode).toBe('7');
  });

  it('can be sent back as read, and refuse an old revision', async () => {
    await t.admin.put('/site-settings/', { logo: await upload() });
    await t.admin.put(await pathOf('support'), { sections: [{ title: '问', picture: await upload() }] });
    for (const path of ['/site-settings/', await pathOf('support')]) {
      const read = await t.admin.read(path);
      expect(await bodyOf(t.admin.put(path, read))).toEqual(read);
      expect((await t.admin.put(path, { ...read, revision: read.revision - 1 })).status).toBe(409);
    }
  });

  it('name the field at fault, and save nothing', async () => {
    const path = await pathOf('home');
    const before = await t.admin.read(path);
    const blank = await bodyOf(t.admin.put(path, { title: '新', sections: [{ title: ' ' }] }), 400);
    const missing = await bodyOf(
      t.admin.put(path, { title: '新', sections: [{ title: '一', picture: { id: 999 } }] }),
      400,
    );
    expect(Object.keys({ ...blank.errors, ...missing.errors })).toEqual([
      'sections.0.title',
      'sections.0.picture',
    ]);
    expect(await t.admin.read(path)).toEqual(before);
  });

  it('are changed by editors and not by engineers', async () => {
    expect((await (await t.staff('editor')).put('/site-settings/', { phone: '2' })).status).toBe(200);
    expect((await (await t.staff('engineer')).put('/site-settings/', { phone: '3' })).status).toBe(403);
  });
});

describe('pictures', () => {
  it('are public while something shows them, and deleted after', async () => {
    const before = await storedKeys(t);
    const shown = await upload();
    expect(await statusFor(shown)).toBe(404);
    expect((await download(t.admin, shown.url)).status).toBe(200);

    const [home, solutions] = [await pathOf('home'), await pathOf('solutions')];
    await t.admin.put(home, { picture: { id: shown.id, url: 'https://example.com/a.png' } });
    await t.admin.put(solutions, { sections: [{ title: '一', picture: shown }] });
    expect((await publicPage('home')).picture).toEqual(shown);

    await t.admin.put(home, { picture: null });
    expect(await statusFor(shown)).toBe(200);
    await t.admin.put(solutions, { sections: [] });
    expect(await statusFor(shown)).toBe(404);
    expect(await storedKeys(t)).toEqual(before);
  });

  it('wait a day for their save', async () => {
    const waiting = await upload();
    await t.admin.put('/site-settings/', { phone: '4' });
    expect((await download(t.admin, waiting.url)).status).toBe(200);
    t.clock.advance(DAY + 1000);
    await t.admin.put('/site-settings/', { phone: '5' });
    expect((await download(t.admin, waiting.url)).status).toBe(404);
  });

  itOnPostgres('are never deleted from under a page that is being saved', async () => {
    const [home, about] = [await pathOf('home'), await pathOf('about')];
    for (let round = 0; round < 10; round++) {
      const moved = await upload();
      await t.admin.put(home, { picture: moved });
      const [, { status }] = await Promise.all([
        t.admin.put(home, { picture: null }),
        t.admin.put(about, { picture: moved }),
      ]);
      expect([status, await statusFor(moved)]).toEqual(status === 200 ? [200, 200] : [400, 404]);
    }
  });
});
