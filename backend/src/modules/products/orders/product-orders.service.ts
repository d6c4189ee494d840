import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import type { CreateProductOrderDto, ProductOrderDto, UpdateProductOrderDto } from './product-order.dto';
import { ProductOrder } from './product-order.entity';
import { productOrderView } from './product-order.view';

function valuesOf({ customer, software, ...fields }: UpdateProductOrderDto): Partial<ProductOrder> {
  return { ...fields, customer_id: customer, software_id: software };
}

@Injectable()
export class ProductOrdersService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
  ) {}

  create(actor: StaffActor, fields: CreateProductOrderDto): Promise<Json<ProductOrderDto>> {
    return this.writer.create(actor, productOrderView, (tx) => this.add(tx, fields));
  }

  add(tx: Tx, fields: CreateProductOrderDto): Promise<ProductOrder> {
    return tx.insert(ProductOrder, valuesOf(fields));
  }

  update(actor: StaffActor, id: number, fields: UpdateProductOrderDto): Promise<Json<ProductOrderDto>> {
    return this.writer.change(actor, productOrderView, id, async (tx) =>
      tx.update(await tx.lock(ProductOrder, id), valuesOf(fields)),
    );
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await tx.lock(ProductOrder, id)));
  }
}
