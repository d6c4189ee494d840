import type { ReactElement } from 'react';
import { scriptJson } from '../lib/script-json';

/** A schema.org description, as JSON-LD. */
export function StructuredData({ data }: { data: Record<string, unknown> }): ReactElement {
  const json = scriptJson({ '@context': 'https://schema.org', ...data });
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
