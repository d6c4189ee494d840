const table = (headings, rows) =>
  console.log(
    ['', headings, headings.map(() => '--'), ...rows]
      .map((cells) => cells && `| ${cells.join(' | ')} |`)
      .join('\n'),
  );

export function printSlowest(results, top) {
  const timed = results.filter(({ status }) => status < 400).sort((a, b) => b.median - a.median);
  // A whole export or page load would hide the calls, so each has a table of its own.
  for (const kinds of [['read', 'write', 'page'], ['screen'], ['export']]) {
    const rows = timed.filter(({ kind }) => kinds.includes(kind));
    if (rows.length === 0) continue;
    table(
      ['median ms', 'worst ms', 'kB', 'call'],
      rows
        .slice(0, top)
        .map(({ name, median, worst, bytes }) => [
          median.toFixed(1),
          worst.toFixed(1),
          bytes ? Math.round(bytes / 1000) : '',
          name,
        ]),
    );
    console.log(
      `\n${rows.length} cases; the middle one took ${rows[rows.length >> 1].median.toFixed(1)} ms.`,
    );
  }
  const refused = results
    .filter(({ status }) => status >= 400)
    .map(({ name, status }) => `${name} (${status})`);
  if (refused.length > 0) console.log(`Refused, and so left out: ${refused.join(', ')}`);
}

/** How much slower each call has become on a larger data set. An exact count must grow, so those are left out. */
export function printGrowth(smaller, larger, top) {
  const before = new Map(smaller.map(({ name, median }) => [name, median]));
  const rows = larger
    .filter(
      ({ name, kind, counts, status }) =>
        kind !== 'export' && kind !== 'screen' && !counts && status < 400 && before.has(name),
    )
    .map(({ name, median }) => ({ name, median, ratio: median / before.get(name) }))
    .sort((a, b) => b.ratio - a.ratio);
  table(
    ['times as slow', 'ms before', 'ms now', 'call'],
    rows
      .slice(0, top)
      .map(({ name, median, ratio }) => [
        ratio.toFixed(1),
        before.get(name).toFixed(1),
        median.toFixed(1),
        name,
      ]),
  );
  console.log(
    `\n${rows.filter(({ ratio }) => ratio > 2).length} of ${rows.length} calls are more than twice as slow.`,
  );
}
