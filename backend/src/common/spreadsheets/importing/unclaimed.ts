import { paced } from './paced';

type Key = (string | number | null | undefined)[];

/** Stored records that no row has matched yet. Each is matched once, so two equal rows need two records. */
export class Unclaimed<T> {
  private readonly byKey = new Map<string, Set<T>>();
  private readonly places = new Map<T, Set<T>[]>();

  /** `keysOf` gives every key under which a record may be looked for. */
  static async of<T>(records: T[], keysOf: (record: T) => Key[]): Promise<Unclaimed<T>> {
    const unclaimed = new Unclaimed<T>();
    await paced(records, (record) => {
      const places = keysOf(record).map((parts) => {
        const key = JSON.stringify(parts);
        const place = unclaimed.byKey.get(key) ?? new Set();
        unclaimed.byKey.set(key, place.add(record));
        return place;
      });
      unclaimed.places.set(record, places);
    });
    return unclaimed;
  }

  find(key: Key, fits: (record: T) => boolean = () => true): T | undefined {
    for (const record of this.byKey.get(JSON.stringify(key)) ?? []) if (fits(record)) return record;
    return undefined;
  }

  claim(record: T): void {
    for (const place of this.places.get(record) ?? []) place.delete(record);
  }
}
