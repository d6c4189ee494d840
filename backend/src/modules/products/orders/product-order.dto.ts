import { PRODUCT_ORDER_LIMITS } from '@app/contract';
import {
  Editable,
  IdField,
  IntegerField,
  RevisionedDto,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';

export class ProductOrderDto extends RevisionedDto {
  @IdField({ example: 1 })
  customer: number;

  @Shown('string', { example: '示例精密制造有限公司' })
  customer_name: string;

  @Shown('string', { example: '13800138000' })
  customer_phone: string;

  @IdField({ example: 1 })
  software: number;

  @Shown('string', { example: '示例打标软件' })
  software_name: string;

  @Shown('string', { example: '2.1' })
  software_version: string;

  @IntegerField(PRODUCT_ORDER_LIMITS.quantity, {
    description: 'Seats, 1 by default. A customer’s seats for a software are the sum of their orders.',
    example: 3,
  })
  quantity: number;

  @StringField(PRODUCT_ORDER_LIMITS.reference, {
    description: 'Your own contract or order number, by which an import recognises the order.',
    example: 'HT-2026-031',
  })
  reference: string;

  @StringField(PRODUCT_ORDER_LIMITS.remark, { description: 'Internal.', example: '' })
  remark: string;
}

export class CreateProductOrderDto extends Writable(
  ProductOrderDto,
  ['customer', 'software'],
  ['quantity', 'reference', 'remark'],
) {}

export class UpdateProductOrderDto extends Editable(CreateProductOrderDto) {}
