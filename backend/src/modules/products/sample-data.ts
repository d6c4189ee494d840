import type { INestApplicationContext } from '@nestjs/common';
import type { StaffActor } from '../../common/access';
import { DAY } from '../../common/clock';
import { Database } from '../../common/records';
import type { Seeder } from '../../common/samples';
import { Media, renderSampleArt, type SampleMachine } from '../media';
import { ProductsService } from './displays/products.service';
import { PRODUCT_FILES, ProductFilesService } from './files/product-files.service';
import { PicturesService, PRODUCT_PICTURES } from './pictures/pictures.service';
import { SAMPLE_FILES, SAMPLE_SOFTWARE } from './samples/downloads';
import { SAMPLE_PRODUCTS } from './samples/products';
import { SoftwareService } from './software/software.service';

type Ids = Record<string, number>;

const STAND_IN = Buffer.from(
  '这是示例数据，代替真正的安装包或手册。\nThis is sample data, standing in for a real installer or manual.\n',
);

async function addProducts(app: INestApplicationContext, actor: StaffActor): Promise<Ids> {
  const products = app.get(ProductsService);
  const ids: Ids = {};
  for (const [name, fields] of Object.entries(SAMPLE_PRODUCTS))
    ids[name] = (await products.create(actor, fields)).parse().id;
  const draft = await products.create(actor, {
    name: 'RW-3000 机器人焊接工作站',
    description: '示例数据：一份尚未翻译、尚未发布的草稿。',
    tags: ['焊接'],
    is_active: false,
  });
  await products.reorder(actor, [...Object.values(ids), draft.parse().id]);
  return ids;
}

async function addPictures(
  app: INestApplicationContext,
  actor: StaffActor,
  machine: SampleMachine,
  product: number,
): Promise<void> {
  const pictures = app.get(PicturesService);
  for (const view of ['studio', 'detail', 'workshop'] as const) {
    const image = await app
      .get(Media)
      .receive(PRODUCT_PICTURES, `${machine}-${view}.png`, await renderSampleArt(machine, view));
    await (view === 'studio'
      ? pictures.setThumbnail(actor, { product, image })
      : pictures.addPreview(actor, { product, image }));
  }
}

/** Invented machines and software. The files are short notes that say so. */
export const seedCatalogue: Seeder = async (app, admin) => {
  const daysAgo = (days: number): StaffActor => ({
    ...admin,
    at: new Date(app.get(Database).now.getTime() - days * DAY),
  });
  const products = await addProducts(app, daysAgo(730));
  await Promise.all(
    Object.entries(products).map(([machine, id]) =>
      addPictures(app, daysAgo(730), machine as SampleMachine, id),
    ),
  );
  const software: Ids = {};
  for (const [name, fields] of Object.entries(SAMPLE_SOFTWARE)) {
    software[name] = (await app.get(SoftwareService).create(daysAgo(730), fields)).parse().id;
  }
  for (const [index, sample] of SAMPLE_FILES.entries()) {
    const name = `${sample.name} ${sample.version}（示例）.txt`;
    await app.get(ProductFilesService).create(daysAgo((SAMPLE_FILES.length - index) * 23), {
      ...sample,
      products: sample.products.map((product) => products[product] as number),
      software: sample.software && software[sample.software],
      file: await app
        .get(Media)
        .receive(PRODUCT_FILES, name, Buffer.concat([Buffer.from(`${name}\n\n`), STAND_IN])),
    });
  }
};
