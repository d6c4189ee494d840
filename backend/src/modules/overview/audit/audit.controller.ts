import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Superuser } from '../../../common/access';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Exporter, ExportOf, Exports, type Download, type ExportRequest } from '../../../common/spreadsheets';
import { Config } from '../../../config';
import { AuditEntryDto } from './audit.dto';
import { auditSheet } from './audit.sheet';
import { auditList } from './audit.view';
import { readableChanges, type AuditFacts } from './readable-changes';

/** Only reads. The database refuses to change or delete an entry. */
@ApiTags('audit-log')
@Controller()
export class AuditController {
  constructor(
    private readonly reader: Reader,
    private readonly exporter: Exporter,
    private readonly config: Config,
  ) {}

  @Get('audit-log')
  @Superuser()
  @ApiList('List who changed what', AuditEntryDto, auditList)
  listAuditEntries(@ListParams(auditList) query: ListQuery): Promise<Page<AuditEntryDto>> {
    return this.reader.list(auditList, query, {
      finish: (entry) => ({
        ...entry,
        summary: readableChanges(entry.summary as unknown as AuditFacts, query.locale, this.config.timeZone),
      }),
    });
  }

  @Exports(auditSheet)
  exportAuditLog(@ExportOf(auditSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }
}
