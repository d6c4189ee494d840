import { screenOnDemand } from '../../components/on-demand';
import type { Area } from '../../lib/area';

export const profile: Area = {
  pages: [{ path: '/profile', component: screenOnDemand(() => import('./ProfilePage')) }],
};
