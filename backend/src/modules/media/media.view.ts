import { MEDIA_URL, type MediaFile } from './media-file';

/** For a view: the address of the file whose path is in `column`. */
export function mediaUrl(column: string): string {
  return `'${MEDIA_URL}' || ${column}`;
}

/** For a view: facts about the file whose path is in `column`. */
export function mediaFacts<Fact extends keyof MediaFile>(
  column: string,
  facts: readonly Fact[],
): Record<Fact, string> {
  const entries = facts.map((fact) => [
    fact,
    `(SELECT mf.${fact} FROM media_files mf WHERE mf.path = ${column})`,
  ]);
  return Object.fromEntries(entries) as Record<Fact, string>;
}
