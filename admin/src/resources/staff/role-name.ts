import type { RoleDto } from '../../api/generated';
import { locale } from '../../i18n/locale';

/** Titles are written in Chinese, so an English reader gets the key, as words. */
export function roleName({ name, title }: RoleDto): string {
  if (locale !== 'en') return title || name;
  return name.replaceAll('_', ' ').replace(/^./, (initial) => initial.toUpperCase());
}
