import { Queue } from '../../../common/jobs';

/** A job stands for one turn of a delivery. Once the delivery has moved on, as by a manual retry, the job does nothing. */
export interface DeliveryJob {
  id: number;
  turn: number;
}

export const DELIVERIES = new Queue<DeliveryJob>('notice-deliveries', { concurrency: 8 });
