export function showPath(resource: string, id: number | string): string {
  return `/${resource}/${id}/show`;
}

/** A list, opened with these filters. */
export function listPath(
  resource: string,
  filter: object,
  sort?: { sort: string; order: 'ASC' | 'DESC' },
): string {
  return `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter), ...sort })}`;
}
