import { hasPrivateLink } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { StaffActor, VisitorActor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import { Writer } from '../../../common/listing';
import { Database } from '../../../common/records';
import { Config } from '../../../config';
import { SpamControl } from '../../contacts';
import { Labels } from '../../devices';
import { lockOrder } from '../orders/order-lock';
import { OrderWorkflow } from '../orders/order-workflow.service';
import type { FaultReportDto, PrivateLinkDto, ReportedFaultDto } from './fault-report.dto';
import { OrderLinks } from './order-links';
import { trackedOrderView } from './outside-order.view';
import { submission } from './submission';

@Injectable()
export class FaultReportsService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly spam: SpamControl,
    private readonly labels: Labels,
    private readonly workflow: OrderWorkflow,
    private readonly links: OrderLinks,
    private readonly config: Config,
  ) {}

  /** A label puts the order on its machine's owner. A typed phone number proves nothing, so it links nobody. */
  async report(actor: VisitorActor, report: FaultReportDto): Promise<ReportedFaultDto> {
    const { label, contact_name, phone_number, details, company_name, address, category, is_urgent } = report;
    await this.spam.admit('fault report', actor);
    const device = label ? await this.labels.deviceOf(actor, label) : undefined;
    const order = await this.writer.create(actor, trackedOrderView, async (tx) => {
      const origin = device
        ? { source: 'label' as const, device_id: device.id, customer_id: device.customer_id }
        : { source: 'website' as const };
      const values = {
        ...origin,
        contact_name,
        phone_number,
        details,
        company_name,
        address,
        category,
        is_urgent,
      };
      return this.workflow.open(tx, await submission(tx, values));
    });
    const { id, order_number } = order.parse();
    return { order_number, token: this.links.tokenFor(id) };
  }

  /** The link lets anyone write as the reporter, so the audit log says who fetched it. */
  linkOf(actor: StaffActor, id: number): Promise<PrivateLinkDto> {
    return this.db.transaction(actor, async (tx) => {
      const { source } = await lockOrder(tx, id);
      if (!hasPrivateLink(source)) throw new AppError('order.no_private_link');
      tx.audit({ action: 'view_private_link', resource: 'aftersales-orders', recordId: id });
      return { url: `${this.config.publicUrl ?? ''}/track/${this.links.tokenFor(id)}` };
    });
  }
}
