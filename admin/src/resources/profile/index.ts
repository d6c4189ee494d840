import { lazy } from 'react';
import type { Area } from '../../lib/area';

export const profile: Area = {
  pages: [{ path: '/profile', component: lazy(() => import('./ProfilePage')) }],
};
