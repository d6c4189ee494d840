import { clip, wording, type Wording } from '@app/contract';
import { invalid, problem } from '../../../common/errors';
import { raw, sql, type Database } from '../../../common/records';
import { plain } from '../../../common/spreadsheets';
import { CAN_LOG_IN, nameOfUser } from '../../users';
import { groupBy } from './group-by';

export interface Named {
  id: number;
  name: string;
  /** Whatever else a file may call it. */
  others: string[];
}

export interface OfSoftware {
  software_name: string;
  software_version: string;
}

const PROBLEMS = {
  unknown: wording(
    '没有名为“{name}”的{what}。请核对名称，或先新建。',
    'No {what} is called “{name}”. Check the name, or create it first.',
  ),
  several: wording('有多个{what}名为“{name}”。{advice}', 'More than one {what} is called “{name}”. {advice}'),
  version: wording(
    '“{name}”没有这个版本。现有：{versions}。',
    '“{name}” has no such version. It has: {versions}.',
  ),
};

const fold = (name: string): string => plain(name).toLowerCase().replace(/\s/g, '');

/** Finds the records of a small table by name, whatever its case and spacing. */
export class NameFinder<Item extends Named> {
  private readonly byName: Map<string | undefined, { item: Item }[]>;

  constructor(
    readonly items: Item[],
    private readonly field: string,
    private readonly words: { what: Wording; advice: Wording },
  ) {
    const entries = items.flatMap((item) =>
      [...new Set([item.name, ...item.others].map(fold))].map((name) => ({ name, item })),
    );
    this.byName = groupBy(entries, ({ name }) => name);
  }

  /** At least one. */
  called(name: string): Item[] {
    const entries = this.byName.get(fold(name));
    if (!entries) throw this.refusal(PROBLEMS.unknown, name);
    return entries.map(({ item }) => item);
  }

  /** The only one of the items or, of several, the one that the record has already. */
  choose(items: Item[], presentIds: (number | null | undefined)[] = []): Item {
    const chosen = items.length === 1 ? items[0] : items.find(({ id }) => presentIds.includes(id));
    if (!chosen) throw this.refusal(PROBLEMS.several, items[0]?.name ?? '');
    return chosen;
  }

  private refusal(text: Wording, name: string): Error {
    return invalid({ [this.field]: problem(text, { ...this.words, name: clip(name, 50) }) });
  }
}

export type SoftwareFinder = NameFinder<Named & { version: string }>;

export async function softwareFinder(db: Database): Promise<SoftwareFinder> {
  const software = await db.rows<Named & { version: string }>(
    sql`SELECT id, name, version, ARRAY[name || version, name || 'v' || version] AS others FROM product_software ORDER BY id`,
  );
  return new NameFinder(software, 'software_name', {
    what: wording('软件', 'software'),
    advice: wording('请填写软件版本。', 'Give the software’s version.'),
  });
}

/** The software that a row may mean. Nothing when it names none. */
export function softwareIn(
  finder: SoftwareFinder,
  { software_name: name, software_version: version }: Partial<OfSoftware>,
): SoftwareFinder['items'] | undefined {
  const called = name === undefined ? undefined : finder.called(name);
  if (!name || !called || version === undefined) return called;
  const bare = (text: string): string => fold(text).replace(/^v/, '');
  const exact = called.filter((each) => bare(each.version) === bare(version));
  // Excel keeps version 1.0 as the number 1.
  const fitting =
    exact.length > 0 ? exact : called.filter((each) => Number(bare(each.version)) === Number(version));
  if (fitting.length > 0) return fitting;
  const versions = called.map((each) => each.version).join(', ');
  throw invalid({ software_version: problem(PROBLEMS.version, { name, versions }) });
}

export async function productFinder(db: Database): Promise<NameFinder<Named>> {
  const products = await db.rows<Named>(sql`SELECT id, name, ARRAY[name_en] AS others FROM product_displays`);
  return new NameFinder(products, 'product_name', {
    what: wording('产品', 'product'),
    advice: wording('请先改掉重复的产品名称。', 'Rename one of them first.'),
  });
}

export type StaffFinder = NameFinder<Named & { active: boolean }>;

export async function staffFinder(db: Database): Promise<StaffFinder> {
  const staff = await db.rows<Named & { active: boolean }>(sql`
    SELECT u.id, ${raw(nameOfUser)} AS name, ${raw(CAN_LOG_IN)} AS active, ARRAY[u.username, u.full_name]::text[] AS others
    FROM users u ORDER BY u.id`);
  return new NameFinder(staff, 'served_by', {
    what: wording('员工', 'member of staff'),
    advice: wording('请改填用户名。', 'Give the username.'),
  });
}
