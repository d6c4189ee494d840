import { Injectable } from '@nestjs/common';
import type { CustomerActor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
import { Media } from '../../media';
import type { CustomerOrderDetailDto, OutsideAttachmentDto, TrackedOrderDto } from './outside-order.dto';
import { customerOrderDetailView, trackedOrderView } from './outside-order.view';
import { theirs, type Outsider } from './outsider';

/** Reads for outsiders. Their files get signed links, since a reporter has no login and a Mini Program no cookies. */
@Injectable()
export class OutsideReader {
  readonly withLink = {
    finish: (file: OutsideAttachmentDto): OutsideAttachmentDto => ({
      ...file,
      url: this.media.sign(file.url),
    }),
  };

  readonly withLinks = {
    finish: <Dto extends TrackedOrderDto>(order: Dto): Dto => ({
      ...order,
      attachments: order.attachments.map(this.withLink.finish),
    }),
  };

  constructor(
    private readonly reader: Reader,
    private readonly media: Media,
  ) {}

  customerOrder(actor: CustomerActor, id: number): Promise<Json<CustomerOrderDetailDto>> {
    return this.reader.one(customerOrderDetailView, id, actor.locale, {
      ...theirs(actor),
      ...this.withLinks,
    });
  }

  trackedOrder({ actor, orderId }: Outsider): Promise<Json<TrackedOrderDto>> {
    return this.reader.one(trackedOrderView, orderId, actor.locale, this.withLinks);
  }
}
