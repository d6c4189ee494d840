import type { Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { CustomerActor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
import { Media } from '../../media';
import type { CustomerOrderDetailDto, OutsideAttachmentDto, TrackedOrderDto } from './outside-order.dto';
import { customerOrderDetailView, outsideAttachmentView, trackedOrderView } from './outside-order.view';
import { theirs, type Outsider } from './outsider';

/** Reads for outsiders. Their files get signed links, since a reporter has no login and a Mini Program no cookies. */
@Injectable()
export class OutsideReader {
  constructor(
    private readonly reader: Reader,
    private readonly media: Media,
  ) {}

  customerOrder(actor: CustomerActor, id: number): Promise<Json<CustomerOrderDetailDto>> {
    return this.reader.one(customerOrderDetailView, id, actor.locale, {
      ...theirs(actor),
      finish: this.withLinks,
    });
  }

  trackedOrder({ actor, orderId }: Outsider): Promise<Json<TrackedOrderDto>> {
    return this.reader.one(trackedOrderView, orderId, actor.locale, { finish: this.withLinks });
  }

  attachment(id: number, locale: Locale): Promise<Json<OutsideAttachmentDto>> {
    return this.reader.one(outsideAttachmentView, id, locale, { finish: this.withLink });
  }

  private readonly withLink = (attachment: OutsideAttachmentDto): OutsideAttachmentDto => ({
    ...attachment,
    url: this.media.sign(attachment.url),
  });

  private readonly withLinks = <Dto extends TrackedOrderDto>(order: Dto): Dto => ({
    ...order,
    attachments: order.attachments.map(this.withLink),
  });
}
