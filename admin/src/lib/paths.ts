export function showPath(resource: string, id: number | string): string {
  return `/${resource}/${id}/show`;
}

/** A list, opened with these filters. */
export function listPath(resource: string, filter: object): string {
  return `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
}
