import type { Sender } from '@app/contract';
import { useMutation, useQueryClient, type QueryKey } from '@tanstack/react-query';
import {
  attachToMyOrder,
  attachToTrackedOrder,
  cancelMyOrder,
  cancelTrackedOrder,
  getGetMyOrderQueryKey,
  getGetTrackedOrderQueryKey,
  rateMyOrder,
  rateTrackedOrder,
  writeOnMyOrder,
  writeOnTrackedOrder,
  type NewMessageDto,
  type RatingDto,
} from '../../api/generated';

/** What can be done to one order, by its customer or through its private link. */
export interface OrderCalls {
  sender: Sender;
  queryKey: QueryKey;
  cancel: () => Promise<unknown>;
  rate: (rating: RatingDto) => Promise<unknown>;
  write: (message: NewMessageDto) => Promise<unknown>;
  attach: (file: File, options: RequestInit & { onProgress: (share: number) => void }) => Promise<unknown>;
}

/** For an order's page, which staff may answer while it is open. */
export const LIVE = { query: { refetchInterval: 15_000 } };

export function customerCalls(id: number): OrderCalls {
  return {
    sender: 'customer',
    queryKey: getGetMyOrderQueryKey(id),
    cancel: () => cancelMyOrder(id),
    rate: (rating) => rateMyOrder(id, rating),
    write: (message) => writeOnMyOrder(id, message),
    attach: (file, options) => attachToMyOrder(id, { file }, options),
  };
}

export function linkCalls(token: string): OrderCalls {
  return {
    sender: 'reporter',
    queryKey: getGetTrackedOrderQueryKey(token),
    cancel: () => cancelTrackedOrder(token),
    rate: (rating) => rateTrackedOrder(token, rating),
    write: (message) => writeOnTrackedOrder(token, message),
    attach: (file, options) => attachToTrackedOrder(token, { file }, options),
  };
}

/** Makes a call and reads the order again, after a refusal too: most mean that the order has moved on. */
export function useOrderAction({ queryKey }: OrderCalls): (call: () => Promise<unknown>) => Promise<unknown> {
  const client = useQueryClient();
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey });
  return useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSuccess: refresh,
    onError: () => void refresh(),
  }).mutateAsync;
}
