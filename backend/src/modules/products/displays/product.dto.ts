import { FIELD_PROBLEMS, PRODUCT_LIMITS, wording } from '@app/contract';
import { IntersectionType, PickType } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import {
  BooleanField,
  Editable,
  Field,
  RevisionedDto,
  rules,
  Shown,
  StringField,
  Writable,
  type Rule,
} from '../../../common/fields';
import { PictureDto } from '../pictures/picture.dto';
import { TagsField } from '../tags';
import { ENGLISH } from '../translation';

const TWO_DECIMALS = wording('最多两位小数。', 'May have at most two decimal places.');

const amount = rules.number(PRODUCT_LIMITS.price);
const price: Rule = {
  ...amount,
  check: (value) =>
    amount.check(value) ?? (Number((value as number).toFixed(2)) === value ? undefined : TWO_DECIMALS),
};

function allStorable(value: unknown): boolean {
  if (typeof value === 'string') return rules.isStorable(value);
  return typeof value !== 'object' || value === null || Object.entries(value).flat().every(allStorable);
}

const anyObject: Rule = {
  schema: { type: 'object', additionalProperties: true },
  check(value) {
    if (!isObject(value)) return FIELD_PROBLEMS.notObject;
    return allStorable(value) ? undefined : FIELD_PROBLEMS.badCharacter;
  },
};

export class ProductDto extends RevisionedDto {
  @StringField(PRODUCT_LIMITS.name, { example: '示例光纤激光打标机' })
  name: string;

  @StringField(PRODUCT_LIMITS.name_en, { description: ENGLISH, example: 'Sample fiber laser marker' })
  name_en: string;

  @StringField(PRODUCT_LIMITS.description, { example: '在金属和硬塑料上永久打标。' })
  description: string;

  @StringField(PRODUCT_LIMITS.description, {
    description: ENGLISH,
    example: 'Marks metal and hard plastics for good.',
  })
  description_en: string;

  @Field(price, { nullable: true, description: 'In yuan. Shown to visitors, unless null.', example: 28800 })
  price: number | null;

  @Field(anyObject, {
    nullable: true,
    description:
      'Any object, kept as sent. The site shows its `sections`: tables (`specs`) and passages (`text`, with a `body`). Each text may have an `_en` twin.',
    example: {
      sections: [
        {
          type: 'specs',
          title: '技术参数',
          title_en: 'Specifications',
          rows: [{ label: '功率', label_en: 'Power', value: '30 W' }],
        },
      ],
    },
  })
  panels: object | null;

  @TagsField(['打标'])
  tags: string[];

  @TagsField(['Marking'], ENGLISH)
  tags_en: string[];

  @BooleanField({
    description:
      'Published; true by default. Visitors can reach neither an inactive product nor its pictures.',
  })
  is_active: boolean;

  @Shown('integer', {
    description: 'The site lists products from the lowest up. A new product comes first.',
    example: 1,
  })
  position: number;

  @Shown('boolean', { description: 'Some of its text has no English form.' })
  untranslated: boolean;

  @Shown(PictureDto, { nullable: true })
  thumbnail: PictureDto | null;

  @Shown([PictureDto])
  preview_set: PictureDto[];
}

export class CreateProductDto extends Writable(
  ProductDto,
  ['name', 'tags'],
  ['name_en', 'description', 'description_en', 'price', 'panels', 'tags_en', 'is_active'],
) {}

export class UpdateProductDto extends Editable(CreateProductDto) {}

export class ProductNameDto extends PickType(ProductDto, ['id', 'name', 'is_active']) {}

/** Its name, description and tags are in the language asked for. `panels` has both. */
export class PublicProductDto extends IntersectionType(
  ProductNameDto,
  PickType(ProductDto, ['description', 'price', 'panels', 'tags', 'thumbnail', 'preview_set']),
) {}
