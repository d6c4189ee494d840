import { SHEET_LIMITS, type RowOutcome, type Wording } from '@app/contract';

export interface RowProblem {
  row: number | null;
  field: string | null;
  problem: Wording;
}

/** How many rows of each outcome a preview shows. It shows every row that has a listed error. */
const PREVIEW_ROWS = 20;

/** What became of a file's rows: counts of all, and details of a bounded number. */
export class Findings {
  readonly counts = { created: 0, updated: 0, unchanged: 0 };
  readonly problems: RowProblem[] = [];
  problemCount = 0;
  readonly previewed = new Map<number, { outcome: RowOutcome; changed: string[] }>();

  copy(): Findings {
    return Object.assign(new Findings(), structuredClone({ ...this }));
  }

  note(row: number, outcome: keyof Findings['counts'], changed: string[] = []): void {
    if (++this.counts[outcome] <= PREVIEW_ROWS) this.previewed.set(row, { outcome, changed });
  }

  refuse(row: number | null, field: string | null, problem: Wording): void {
    if (++this.problemCount > SHEET_LIMITS.errors) return;
    this.problems.push({ row, field, problem });
    if (row !== null) this.previewed.set(row, { outcome: 'refused', changed: [] });
  }
}
