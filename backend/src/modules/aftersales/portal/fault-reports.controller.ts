import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Public, type VisitorActor } from '../../../common/access';
import { Creates, Fails } from '../../../common/openapi';
import { FaultReportDto, ReportedFaultDto } from './fault-report.dto';
import { FaultReportsService } from './fault-reports.service';

@ApiTags('public-orders')
@Controller('fault-reports')
export class FaultReportsController {
  constructor(private readonly reports: FaultReportsService) {}

  @Post()
  @Public()
  @Creates(
    'Ask for service with no login',
    ReportedFaultDto,
    'Photos and video follow through the private link.',
  )
  @Fails('record.not_found', 'request.too_fast')
  reportFault(@CurrentActor() actor: VisitorActor, @Body() body: FaultReportDto): Promise<ReportedFaultDto> {
    return this.reports.report(actor, body);
  }
}
