import { formatBytes, MEDIA_LIMITS, PRODUCT_FILE_LIMITS } from '@app/contract';
import { OmitType } from '@nestjs/swagger';
import {
  BooleanField,
  Editable,
  IdField,
  InstantField,
  ListField,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';
import { FileField, Upload } from '../../media';
import { TagsField } from '../tags';
import { ENGLISH } from '../translation';

export class ProductFileDto extends RevisionedDto {
  @StringField(PRODUCT_FILE_LIMITS.name, {
    description: 'Left empty, it is the file’s own name.',
    example: '示例打标软件安装包',
  })
  name: string;

  @StringField(PRODUCT_FILE_LIMITS.name, {
    description: ENGLISH,
    example: 'Sample marking software installer',
  })
  name_en: string;

  @StringField(PRODUCT_FILE_LIMITS.description, { example: '适用于 64 位 Windows。' })
  description: string;

  @StringField(PRODUCT_FILE_LIMITS.description, { description: ENGLISH, example: 'For 64-bit Windows.' })
  description_en: string;

  @StringField(PRODUCT_FILE_LIMITS.version, { example: '2.1' })
  version: string;

  @TagsField(['软件'], 'In a form, repeat the field for each tag, or send it empty for none.')
  tags: string[];

  @TagsField(['Software'], ENGLISH)
  tags_en: string[];

  @ListField(rules.id(), PRODUCT_FILE_LIMITS.products, {
    description: 'The products whose pages offer it.',
    example: [],
  })
  products: number[];

  @IdField({
    nullable: true,
    description: 'Machines get the last published file of their software as its update.',
    example: null,
  })
  software: number | null;

  @Shown('string', { nullable: true, example: '示例打标软件' })
  software_name: string | null;

  @BooleanField({ description: 'Keeps it for customers who have bought its software.', example: false })
  customers_only: boolean;

  @BooleanField({
    description: 'Published; true by default. Only staff can reach an inactive file, by any link.',
  })
  is_active: boolean;

  @Shown('boolean', { description: 'Some of its text has no English form.' })
  untranslated: boolean;

  @Shown('string', { description: 'As uploaded, and as it downloads.', example: '打标软件 V2.1.zip' })
  file_name: string;

  @Shown('integer', { description: 'In bytes.', example: 48_234_496 })
  size: number;

  @Shown('string', { description: 'In lower-case hex.' })
  sha256: string;

  @Shown('string', {
    description:
      'Downloads the file, and can resume. A customer or machine gets a `customers_only` file by a link that lasts 30 to 60 minutes.',
    example: '/api/media/product-files/0b6c1c0e-5d0a-4f6b-9d55-7f1f3c2a9e10',
  })
  url: string;

  @InstantField({
    nullable: true,
    description: 'When it last became active, or got new content while active.',
  })
  published_at: Date | null;

  @InstantField()
  updated_at: Date;
}

export class CreateProductFileDto extends Writable(
  ProductFileDto,
  [],
  [
    'name',
    'name_en',
    'description',
    'description_en',
    'version',
    'tags',
    'tags_en',
    'products',
    'software',
    'customers_only',
    'is_active',
  ],
) {
  @FileField({
    description: `Any content up to ${formatBytes(MEDIA_LIMITS.productFileBytes)}, kept byte for byte.`,
  })
  file: Upload;
}

export class UpdateProductFileDto extends Editable(CreateProductFileDto) {}

/** Its name, description and tags are in the language asked for. */
export class PublicFileDto extends OmitType(ProductFileDto, [
  'name_en',
  'description_en',
  'tags_en',
  'products',
  'untranslated',
  'revision',
]) {}
