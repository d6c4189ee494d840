import { FIELD_PROBLEMS } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor, VisitorActor } from '../../common/access';
import { invalid } from '../../common/errors';
import type { DeletedDto } from '../../common/fields';
import type { Json } from '../../common/http';
import { Writer } from '../../common/listing';
import { Database, type Tx } from '../../common/records';
import { Product } from '../products';
import { ContactNotices } from './contact-notices';
import type { ContactRequestDto, CreateContactRequestDto } from './contact-request.dto';
import { ContactRequest } from './contact-request.entity';
import { contactRequestView } from './contact-request.view';
import { SpamControl } from './spam-control';

@Injectable()
export class ContactRequestsService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly spam: SpamControl,
    private readonly notices: ContactNotices,
  ) {}

  async create(actor: VisitorActor, fields: CreateContactRequestDto): Promise<Json<ContactRequestDto>> {
    await this.spam.admit('contact request', actor);
    return this.writer.create(actor, contactRequestView, (tx) => this.add(tx, fields));
  }

  async add(tx: Tx, fields: Omit<CreateContactRequestDto, 'website'>): Promise<ContactRequest> {
    const id = fields.product_id;
    const product = id ? await tx.manager.findOneBy(Product, { id, is_active: true }) : null;
    if (id && !product) throw invalid({ product_id: FIELD_PROBLEMS.noSuchRecord });
    const request = await tx.insert(ContactRequest, { ...fields, product_name: product?.name });
    this.notices.received(tx, request);
    return request;
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => {
      const request = await tx.lock(ContactRequest, id);
      this.notices.deleted(tx, request);
      return tx.remove(request);
    });
  }
}
