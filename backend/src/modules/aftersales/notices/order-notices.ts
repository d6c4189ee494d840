import { Injectable } from '@nestjs/common';
import type { Tx } from '../../../common/records';
import type { Logistics } from '../logistics/logistics.entity';
import type { Message } from '../messages/message.entity';
import type { Person, Reassignment } from '../orders/assignees';
import type { Order } from '../orders/order.entity';
import type { ServiceLog } from '../service-logs/service-log.entity';

/** Each method is called inside the transaction of the change, after the order and its assignees are written. */
@Injectable()
export class OrderNotices {
  opened(_tx: Tx, _order: Order, _assignees: Person[]): void {}

  statusChanged(_tx: Tx, _order: Order): void {}

  reassigned(_tx: Tx, _order: Order, _change: Reassignment): void {}

  deleted(_tx: Tx, _order: Order): void {}

  parcelAdded(_tx: Tx, _order: Order, _parcel: Logistics): void {}

  serviceLogged(_tx: Tx, _order: Order, _log: ServiceLog): void {}

  messageAdded(_tx: Tx, _order: Order, _message: Message): void {}
}
