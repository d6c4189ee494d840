import { screenOnDemand } from '../components/on-demand';

export const Dashboard = screenOnDemand(() => import('./Dashboard'));
