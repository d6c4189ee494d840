import type { Seeder } from '../../common/samples';
import { Database } from '../../common/records';
import { Media, renderSampleLogo } from '../media';
import { PageContent } from './pages/site-page.entity';
import { SitePagesService } from './pages/site-pages.service';
import type { SitePictureDto } from './pictures/site-picture.dto';
import { SITE_PICTURES, SitePicturesService } from './pictures/site-pictures.service';
import { SAMPLE_PAGES, type Drawing } from './sample-pages';
import { SiteSettingsService } from './settings/site-settings.service';

const COMPANY = {
  fullName: '示例激光科技有限公司',
  fullName_en: 'Sample Laser Technology Co., Ltd.',
  shortName: '示例激光',
  shortName_en: 'Sample Laser',
  description: '激光切割、焊接、打标与清洗设备及控制软件。本站内容均为演示数据。',
  description_en:
    'Laser cutting, welding, marking and cleaning machines, with their software. All content here is sample data.',
  address: '示例市高新区示例路 1 号',
  address_en: '1 Sample Road, High-Tech Zone, Sample City',
  hours: '周一至周五 9:00–18:00',
  hours_en: 'Monday to Friday, 9:00–18:00 (UTC+8)',
  phone: '400-000-0000',
  email: 'sales@example.com',
  icp: '示例ICP备00000000号',
  police: '示例公网安备00000000000000号',
};

export const seedSite: Seeder = async (app, admin) => {
  const upload = async (draw: Drawing): Promise<SitePictureDto> => {
    const image = await app.get(Media).receive(SITE_PICTURES, 'sample.png', await draw());
    return (await app.get(SitePicturesService).add(admin, image)).parse();
  };
  await app.get(SiteSettingsService).update(admin, { ...COMPANY, logo: await upload(renderSampleLogo) });

  for (const { id, name } of await app.get(Database).manager.find(PageContent)) {
    const page = SAMPLE_PAGES[name];
    if (!page) continue;
    const sections = page.sections.map(
      async ({ title: [title, title_en], body: [body, body_en], picture }) => ({
        ...{ title, title_en, body, body_en },
        picture: picture && (await upload(picture)),
      }),
    );
    await app.get(SitePagesService).update(admin, id, {
      title: page.title[0],
      title_en: page.title[1],
      lead: page.lead[0],
      lead_en: page.lead[1],
      figures: page.figures?.map(({ value: [value, value_en], label: [label, label_en] }) => ({
        value,
        value_en,
        label,
        label_en,
      })),
      sections: await Promise.all(sections),
      picture: await upload(page.picture),
    });
  }
};
