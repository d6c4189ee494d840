import { LIST_LIMITS, ORDER_STATUS, type OrderStatus } from '@app/contract';
import { EnumField, Shown, StringField } from '../../../common/fields';

export class SearchQueryDto {
  @StringField(
    { min: 1, max: LIST_LIMITS.query },
    {
      description: 'Chinese characters, pinyin or its initials, or part of a phone, serial or order number.',
      example: '8000',
    },
  )
  q: string;
}

export class SearchHitDto {
  @Shown('integer')
  id: number;

  @Shown('string', { description: 'The record’s name or number.' })
  title: string;

  @Shown(['string'], { description: 'What tells it from others, such as a contact and a phone.' })
  facts: string[];

  @EnumField(ORDER_STATUS, { nullable: true, description: 'Of an order.' })
  status: OrderStatus | null;

  @Shown('boolean')
  is_active: boolean;
}

export class SearchGroupDto {
  @Shown('string', {
    description: 'The path of the list that gives all hits for the same `q`.',
    example: 'customers',
  })
  resource: string;

  @Shown('boolean', { description: 'That list has more hits than these.' })
  has_more: boolean;

  @Shown([SearchHitDto], { description: 'The newest few.' })
  hits: SearchHitDto[];
}
