import { TAG_LIMITS, type Locale } from '@app/contract';
import { ListField, rules } from '../../common/fields';
import { defineFilter, type Filter } from '../../common/listing';
import { raw, sql } from '../../common/records';

const tag = rules.text(TAG_LIMITS.tag);

export function TagsField(example: string[], description?: string): PropertyDecorator {
  return ListField(tag, TAG_LIMITS.count, { example, description });
}

/** The English tags where there are any, else the Chinese. */
export function translatedTags(alias: string): (locale: Locale) => string {
  return (locale) =>
    locale === 'en' ? `coalesce(nullif(${alias}.tags_en, '{}'), ${alias}.tags)` : `${alias}.tags`;
}

export function byTag(alias: string): Filter {
  return defineFilter<string>(
    'A tag, in either language.',
    tag,
    (wanted) => sql`${wanted} = ANY(${raw(alias)}.tags || ${raw(alias)}.tags_en)`,
  );
}
