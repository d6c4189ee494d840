import type { Locale } from './locales';
import { translated } from './site';

export interface SpecRow {
  label: string;
  label_en?: string;
  value: string;
  value_en?: string;
}

export interface SpecsPanel {
  type: 'specs';
  title: string;
  title_en?: string;
  rows: SpecRow[];
}

/** In `body`, each line is a paragraph, and a line that starts with "- " is a list item. */
export interface TextPanel {
  type: 'text';
  title: string;
  title_en?: string;
  body: string;
  body_en?: string;
}

export type Panel = SpecsPanel | TextPanel;

type Loose = Record<string, unknown>;

function objectsIn(list: unknown): Loose[] {
  return Array.isArray(list) ? list.filter((item): item is Loose => typeof item === 'object' && !!item) : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function textIn(item: Loose, field: string, locale: Locale): string {
  return translated(textOf(item[field]), textOf(item[`${field}_en`]), locale);
}

/** `panels.sections` in one language. The API accepts any object as `panels`, so whatever has another shape is left out. */
export function panelsIn(panels: object | null | undefined, locale: Locale): Panel[] {
  return objectsIn((panels as Loose | null | undefined)?.sections).flatMap((section): Panel[] => {
    const title = textIn(section, 'title', locale);
    if (section.type === 'text') return [{ type: 'text', title, body: textIn(section, 'body', locale) }];
    if (section.type !== 'specs') return [];
    const rows = objectsIn(section.rows).map((row) => ({
      label: textIn(row, 'label', locale),
      value: textIn(row, 'value', locale),
    }));
    return [{ type: 'specs', title, rows }];
  });
}
