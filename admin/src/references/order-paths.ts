import { showPath } from '../lib/paths';

export const ORDERS = 'aftersales-orders';
export const MY_JOBS = '/my-jobs';

export function orderPath(id: number): string {
  return showPath(ORDERS, id);
}

export function finishPath(id: number): string {
  return `/${ORDERS}/${id}/finish`;
}

export function serviceReportPath(id: number): string {
  return `/${ORDERS}/${id}/report`;
}
