import { DEFAULT_LOCALE, LOCALES, type Enumeration, type Locale } from '@app/contract';
import { join, literal, raw, sql, type Sql } from '../records';

/** SQL of ours, which may depend on the reader's language. A plain string is never a caller's text. */
export type Expression = string | Sql | ((locale: Locale) => string | Sql);

export function toSql(expression: Expression, locale: Locale = DEFAULT_LOCALE): Sql {
  const resolved = typeof expression === 'function' ? expression(locale) : expression;
  return typeof resolved === 'string' ? raw(resolved) : resolved;
}

interface ViewDescription<Dto> {
  table: string;
  /** How the expressions name the table. Views that nest must differ in it. */
  alias: string;
  /** What every row must meet to exist for this view at all. */
  where?: string | Sql;
  fields: Record<keyof Dto, Expression>;
}

/** What one audience sees of a record: each field of a DTO as an SQL expression. The database builds the JSON. */
export interface View<Dto> extends ViewDescription<Dto> {
  /** `table alias` */
  from: Sql;
  id: Sql;
  condition: Sql;
  /** The select list. */
  columns: Record<Locale, Sql>;
}

export function defineView<Dto>(description: ViewDescription<Dto>): View<Dto> {
  const { table, alias, where = 'true', fields } = description;
  const columnsIn = (locale: Locale): Sql =>
    join(
      Object.entries<Expression>(fields).map(
        ([name, field]) => sql`${toSql(field, locale)} AS "${raw(name)}"`,
      ),
    );
  return {
    ...description,
    from: raw(`${table} ${alias}`),
    id: raw(`${alias}.id`),
    condition: sql`(${toSql(where)})`,
    columns: Object.fromEntries(LOCALES.map((locale) => [locale, columnsIn(locale)])) as Record<Locale, Sql>,
  };
}

/** Fields that are plain columns of the same name. */
export function columnsOf<const Name extends string>(
  alias: string,
  names: readonly Name[],
): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, `${alias}.${name}`])) as Record<Name, string>;
}

/** Some fields of another view of the same table. */
export function fieldsOf<Dto, const Name extends keyof Dto>(
  view: View<Dto>,
  names: readonly Name[],
): Record<Name, Expression> {
  return Object.fromEntries(names.map((name) => [name, view.fields[name]])) as Record<Name, Expression>;
}

/** The label of an enum's value, for a `*_display` field. */
export function labelOf(enumeration: Enumeration, column: string): Expression {
  return (locale) => {
    const cases = enumeration
      .choices(locale)
      .map(({ id, name }) => sql`WHEN ${literal(id)} THEN ${literal(name)}`);
    return sql`CASE ${raw(column)} ${join(cases, ' ')} END`;
  };
}

/** Content in the reader's language: `column_en` where there is one, else the Chinese in `column`. */
export function translated(column: string): Expression {
  return (locale) => (locale === 'en' ? `coalesce(nullif(${column}_en, ''), ${column})` : column);
}

/** Selects the rows that meet a condition, each as one JSON value. */
export function selectJson<Dto>(
  view: View<Dto>,
  locale: Locale,
  where: string | Sql,
  rest: string | Sql = '',
): Sql {
  return sql`SELECT row_to_json(shown) AS json FROM (
    SELECT ${view.columns[locale]} FROM ${view.from} WHERE ${view.condition} AND (${toSql(where)}) ${toSql(rest)}) shown`;
}

/** A nested record, or null. */
export function one<Dto>(view: View<Dto>, where: string | Sql): Expression {
  return (locale) => sql`(${selectJson(view, locale, where)})`;
}

/** A nested list, by default oldest first. `orderBy` may end in a `LIMIT`. */
export function many<Dto>(view: View<Dto>, where: string | Sql, orderBy = `${view.alias}.id`): Expression {
  return (locale) => sql`ARRAY(${selectJson(view, locale, where, `ORDER BY ${orderBy}`)})`;
}
