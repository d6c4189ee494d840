import type { ReactNode } from 'react';
import { useCanAccess, useResourceContext } from 'react-admin';
import { TextLink } from './links';

/** In a list whose records have a form but no page: a link for those who may edit, and plain text for the rest. */
export function EditLink({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const resource = useResourceContext();
  const { canAccess } = useCanAccess({ resource, action: 'edit' });
  return canAccess ? <TextLink to={`/${resource}/${id}`}>{children}</TextLink> : children;
}
