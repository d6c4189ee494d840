export const ENGLISH = 'Optional. Left empty, visitors who read English see the Chinese.';

/** Whether a record has a name, description or tags in Chinese alone. */
export function lacksEnglish(alias: string): string {
  return `(${alias}.name_en = '' OR (${alias}.description <> '' AND ${alias}.description_en = '')
    OR (${alias}.tags <> '{}' AND ${alias}.tags_en = '{}'))`;
}
