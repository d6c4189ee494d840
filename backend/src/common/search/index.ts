export { matching, matchingAny, matchingRecord, type Search } from './search-condition';
export { searchTextOf, type Searchable } from './search-text';
