/** Keys of the POSTs that have not yet succeeded, by what they send. */
const unsettled = new Map<string, string>();

function describe(body: RequestInit['body']): unknown {
  if (!(body instanceof FormData)) return body;
  return [...body].map(([name, value]) =>
    value instanceof File ? [name, value.name, value.size, value.lastModified] : [name, value],
  );
}

/** Sending the same form again after a lost reply repeats its key, so the server makes one record. */
export function idempotencyKeyFor(url: string, body: RequestInit['body']): string {
  const request = JSON.stringify([url, describe(body)]);
  // crypto.randomUUID exists only on HTTPS.
  const key = unsettled.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unsettled.set(request, key);
  return key;
}

export function settle(key: string | null): void {
  for (const [request, held] of unsettled) if (held === key) unsettled.delete(request);
}
