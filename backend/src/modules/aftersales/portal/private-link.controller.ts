import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import { Fails, Returns } from '../../../common/openapi';
import { PrivateLinkDto } from './fault-report.dto';
import { FaultReportsService } from './fault-reports.service';

@ApiTags('orders')
@Controller('aftersales-orders')
export class PrivateLinkController {
  constructor(private readonly reports: FaultReportsService) {}

  @Get(':id/private_link')
  @Staff('aftersales.change_order')
  @Returns(
    'Read an order’s private link, for a reporter who lost it',
    PrivateLinkDto,
    'Each reading goes into the audit log.',
  )
  @Fails('order.no_private_link')
  getPrivateLink(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<PrivateLinkDto> {
    return this.reports.linkOf(actor, id);
  }
}
