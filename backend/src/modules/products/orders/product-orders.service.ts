import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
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
    private readonly reader: Reader,
  ) {}

  get(actor: StaffActor, id: number): Promise<Json<ProductOrderDto>> {
    return this.reader.one(productOrderView, id, actor.locale);
  }

  async create(actor: StaffActor, fields: CreateProductOrderDto): Promise<Json<ProductOrderDto>> {
    return this.get(actor, await this.db.create(actor, (tx) => this.add(tx, fields)));
  }

  add(tx: Tx, fields: CreateProductOrderDto): Promise<ProductOrder> {
    return tx.insert(ProductOrder, valuesOf(fields));
  }

  async update(actor: StaffActor, id: number, fields: UpdateProductOrderDto): Promise<Json<ProductOrderDto>> {
    await this.db.transaction(actor, async (tx) =>
      tx.update(await tx.lock(ProductOrder, id), valuesOf(fields)),
    );
    return this.get(actor, id);
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await tx.lock(ProductOrder, id)));
  }
}
