export const ENGLISH = 'Optional. Left empty, visitors who read English see the Chinese.';

/** A text such as "FM-30" or "30 W" reads the same in both languages, so only one that matches this needs English. */
export const CHINESE = '[一-鿿]';

/** Whether a record has a name, description or tags in Chinese alone. */
export function lacksEnglish(alias: string): string {
  return `((${alias}.name_en = '' AND ${alias}.name ~ '${CHINESE}')
    OR (${alias}.description_en = '' AND ${alias}.description ~ '${CHINESE}')
    OR (${alias}.tags_en = '{}' AND ${alias}.tags::text ~ '${CHINESE}'))`;
}
