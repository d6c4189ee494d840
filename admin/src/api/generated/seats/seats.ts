/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
import {
  useQuery
} from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseQueryResult,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseQueryOptions,
  UseQueryResult
} from '@tanstack/react-query';

import type {
  ErrorDto,
  SeatsDto
} from '../api.schemas';

import { http } from '../../http';
import type { ErrorType } from '../../http';


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



const withQueryKey = <T extends object, K>(query: T, queryKey: K): T & { queryKey: K } => {
  const result = { queryKey } as T & { queryKey: K };
  for (const key of Object.keys(query)) {
    // The explicit queryKey always wins, matching the previous
    // `{ ...query, queryKey }` spread where it was set last.
    if (key === 'queryKey') continue;
    Object.defineProperty(result, key, {
      enumerable: true,
      configurable: true,
      get: () => (query as Record<string, unknown>)[key],
    });
  }
  return result;
};

export const getListCustomerSeatsUrl = (id: number,) => {




  return `/api/customers/${id}/seats/`
}

/**
 * Caller: staff with `customers.view_customer`.
 * @summary See a customer’s seats, used and bought, for each software
 */
export const listCustomerSeats = async (id: number, options?: Parameters<typeof http>[1]): Promise<SeatsDto[]> => {

  return http<SeatsDto[]>(getListCustomerSeatsUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListCustomerSeatsQueryKey = (id: number,) => {
    return [
    `/api/customers/${id}/seats/`
    ] as const;
    }


export const getListCustomerSeatsQueryOptions = <TData = Awaited<ReturnType<typeof listCustomerSeats>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomerSeats>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCustomerSeatsQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCustomerSeats>>> = ({ signal }) => listCustomerSeats(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCustomerSeats>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCustomerSeatsQueryResult = NonNullable<Awaited<ReturnType<typeof listCustomerSeats>>>
export type ListCustomerSeatsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `customers.view_customer`.
 * @summary See a customer’s seats, used and bought, for each software
 */
export function useListCustomerSeats<TData = Awaited<ReturnType<typeof listCustomerSeats>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomerSeats>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCustomerSeats>>,
          TError,
          Awaited<ReturnType<typeof listCustomerSeats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See a customer’s seats, used and bought, for each software
 */
export function useListCustomerSeats<TData = Awaited<ReturnType<typeof listCustomerSeats>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomerSeats>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCustomerSeats>>,
          TError,
          Awaited<ReturnType<typeof listCustomerSeats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See a customer’s seats, used and bought, for each software
 */
export function useListCustomerSeats<TData = Awaited<ReturnType<typeof listCustomerSeats>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomerSeats>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See a customer’s seats, used and bought, for each software
 */
export function useListCustomerSeats<TData = Awaited<ReturnType<typeof listCustomerSeats>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomerSeats>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCustomerSeatsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListSeatShortagesUrl = () => {




  return `/api/seat-shortages/`
}

/**
 * Caller: staff with `customers.view_customer`.
 * @summary See who uses more seats than they bought, or has a machine waiting for one
 */
export const listSeatShortages = async ( options?: Parameters<typeof http>[1]): Promise<SeatsDto[]> => {

  return http<SeatsDto[]>(getListSeatShortagesUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListSeatShortagesQueryKey = () => {
    return [
    `/api/seat-shortages/`
    ] as const;
    }


export const getListSeatShortagesQueryOptions = <TData = Awaited<ReturnType<typeof listSeatShortages>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeatShortages>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSeatShortagesQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSeatShortages>>> = ({ signal }) => listSeatShortages({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSeatShortages>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSeatShortagesQueryResult = NonNullable<Awaited<ReturnType<typeof listSeatShortages>>>
export type ListSeatShortagesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `customers.view_customer`.
 * @summary See who uses more seats than they bought, or has a machine waiting for one
 */
export function useListSeatShortages<TData = Awaited<ReturnType<typeof listSeatShortages>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeatShortages>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSeatShortages>>,
          TError,
          Awaited<ReturnType<typeof listSeatShortages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See who uses more seats than they bought, or has a machine waiting for one
 */
export function useListSeatShortages<TData = Awaited<ReturnType<typeof listSeatShortages>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeatShortages>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSeatShortages>>,
          TError,
          Awaited<ReturnType<typeof listSeatShortages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See who uses more seats than they bought, or has a machine waiting for one
 */
export function useListSeatShortages<TData = Awaited<ReturnType<typeof listSeatShortages>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeatShortages>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See who uses more seats than they bought, or has a machine waiting for one
 */
export function useListSeatShortages<TData = Awaited<ReturnType<typeof listSeatShortages>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSeatShortages>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSeatShortagesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






