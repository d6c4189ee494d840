import type { Enumeration } from '@app/contract';
import type { ReactNode } from 'react';
import { locale } from '../i18n/locale';
import { StatusChip, type Tone } from './StatusChip';

interface EnumFieldProps<Value extends string> {
  of: Enumeration<Value>;
  value: Value | null | undefined;
  /** Makes it a chip. A value with no tone is grey. */
  tones?: Partial<Record<Value, Tone>>;
}

export function EnumField<Value extends string>({ of, value, tones }: EnumFieldProps<Value>): ReactNode {
  if (!value) return null;
  const label = of.label(value, locale);
  return tones ? <StatusChip label={label} tone={tones[value]} /> : label;
}
