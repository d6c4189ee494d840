export { defineList, type List } from './define-list';
export {
  columnsOf,
  defineView,
  fieldsOf,
  labelOf,
  many,
  one,
  toSql,
  translated,
  type View,
} from './define-view';
export { byAnyId, byEnum, byFlag, byId, byPeriod, byText, defineFilter, type Filter } from './filters';
export { ApiList, ApiListFilters, ListParams } from './list.decorators';
export { conditionOf, readListQuery, type ListQuery } from './list-query';
export type { CountedSlice, Page } from './page';
export { Reader, type Reading } from './reader';
export { Writer } from './writer';
