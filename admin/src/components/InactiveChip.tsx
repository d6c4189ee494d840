import type { ReactNode } from 'react';
import { common } from '../i18n/common';
import { StatusChip } from './StatusChip';

/** Marks a deactivated record, and leaves the usual case unmarked. */
export function InactiveChip({ of }: { of: { is_active: boolean } }): ReactNode {
  return !of.is_active && <StatusChip label={common.inactive} />;
}
