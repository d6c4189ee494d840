const unanswered = new Map<string, string>();

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function describe(body: RequestInit['body']): string {
  if (!(body instanceof FormData)) return JSON.stringify(body);
  return JSON.stringify([...body], (_, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}

/** Sending the same thing again reuses its key until one attempt succeeds, so a lost reply makes no duplicate. */
export async function withIdempotencyKey<Reply>(
  url: string,
  body: RequestInit['body'],
  attempt: (key: string) => Promise<Reply>,
): Promise<Reply> {
  const request = `${url} ${describe(body)}`;
  const key = unanswered.get(request) ?? randomKey();
  unanswered.set(request, key);
  const reply = await attempt(key);
  unanswered.delete(request);
  return reply;
}
