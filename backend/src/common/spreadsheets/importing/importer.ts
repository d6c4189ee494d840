import { clip, type ImportProgress } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Config } from '../../../config';
import type { StaffActor } from '../../access';
import { AppError } from '../../errors';
import type { Reply } from '../../http';
import { analyze, Database, sql, type RevisionedEntity, type Statements } from '../../records';
import { atMost } from '../at-most';
import { FileProblem } from '../files/file-problems';
import type { Table } from '../files/read-table';
import { readTableInThread } from '../in-thread';
import type { Import, ImportRow } from './define-import';
import { Findings } from './findings';
import { ImportPlan, type ImportContext } from './import-plan';
import { ImportReply } from './import-reply';
import type { ImportReportDto } from './import.dto';
import { readRows, tableRequest } from './read-rows';
import { NO_TABLE, refusalOf, reportOf } from './report';

export interface ImportRequest {
  actor: StaffActor;
  file: { name: string; bytes: Uint8Array };
  isDryRun: boolean;
}

const ATTEMPTS = 4;
/** Fewer rows than this do not change the planner's view of a table. */
const ANALYZE_FROM = 500;

/** A record was changed, added or deleted after the plan was made: a stale revision, a constraint, or a deadlock. */
function isCrossed(error: unknown): boolean {
  return ['record.stale', '23505', '23503', '40P01'].includes(String((error as { code?: string }).code));
}

/** Every import leaves an entry in the audit log, so the newest one tells whether another has finished meanwhile. */
function lastImport(db: Statements, resource: string): Promise<number | null> {
  return db.value(sql`
    SELECT max(id + 0) FROM audit_log WHERE resource = ${resource} AND record_id IS NULL AND action = 'import'`);
}

/**
 * Reads, checks and matches a file with no transaction open, and then writes all of it in one. If others changed
 * what the plan rests on in between, the plan is made again.
 */
@Injectable()
export class Importer {
  private readonly withRoom = atMost(4);

  constructor(
    private readonly db: Database,
    private readonly config: Config,
  ) {}

  import<Fields, T extends RevisionedEntity>(source: Import<Fields, T>, request: ImportRequest): Reply {
    return new ImportReply((onProgress) => this.withRoom(() => this.run(source, request, onProgress)));
  }

  private async run<Fields, T extends RevisionedEntity>(
    source: Import<Fields, T>,
    request: ImportRequest,
    onProgress: (progress: ImportProgress) => void,
  ): Promise<ImportReportDto> {
    const { description } = source;
    const context = { actor: request.actor, now: this.db.now, zone: this.config.timeZone, onProgress };
    const checked = new Findings();
    onProgress({ stage: 'reading', done: 0, total: 0 });
    const table = await readTableInThread(tableRequest(description, request.file.bytes)).catch(
      (error: unknown): Table => {
        if (!(error instanceof FileProblem)) throw error;
        checked.refuse(error.row, null, error.problem);
        return NO_TABLE;
      },
    );
    const rows = await readRows<Fields>(description, table, {
      zone: context.zone,
      findings: checked,
      onPause: (done) => onProgress({ stage: 'checking', done, total: table.size }),
    });
    const report = await reportOf(
      description,
      table,
      await this.apply(source, rows, checked, request, context),
      context,
    );
    if (report.error_count > 0) throw refusalOf(report, context);
    return report;
  }

  private async apply<Fields, T extends RevisionedEntity>(
    source: Import<Fields, T>,
    rows: ImportRow<Fields>[],
    checked: Findings,
    { actor, file, isDryRun }: ImportRequest,
    context: ImportContext,
  ): Promise<Findings> {
    const {
      sheet: { resource },
      entity,
    } = source.description;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const seen = await lastImport(this.db, resource);
      const plan = new ImportPlan<Fields, T>(source.description, context, checked.copy());
      await source.plan(rows, plan);
      const { counts, problemCount } = plan.findings;
      if (isDryRun || problemCount > 0) return plan.findings;
      try {
        await this.db.transaction(actor, async (tx) => {
          tx.takeTurn(`import ${resource}`);
          if (counts.created > 0 && (await lastImport(tx, resource)) !== seen)
            throw new AppError('record.stale');
          await plan.write(tx);
          const facts = Object.entries({ file_name: clip(file.name, 200), ...counts });
          const changes = Object.fromEntries(facts.map(([name, value]) => [name, { new: value }]));
          tx.audit({ action: 'import', resource, changes });
          if (counts.created + counts.updated >= ANALYZE_FROM)
            tx.afterCommit(() => analyze(this.db, entity, ['audit_log', ...plan.alsoFilled]));
        });
        return plan.findings;
      } catch (error) {
        if (!isCrossed(error)) throw error;
      }
    }
    throw new AppError('import.crossed');
  }
}
