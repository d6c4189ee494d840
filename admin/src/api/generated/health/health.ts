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
  HealthDto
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

export const getCheckHealthUrl = () => {




  return `/api/health/`
}

/**
 * Caller: anyone.
 * @summary Check that the server and its database answer
 */
export const checkHealth = async ( options?: Parameters<typeof http>[1]): Promise<HealthDto> => {

  return http<HealthDto>(getCheckHealthUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getCheckHealthQueryKey = () => {
    return [
    `/api/health/`
    ] as const;
    }


export const getCheckHealthQueryOptions = <TData = Awaited<ReturnType<typeof checkHealth>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkHealth>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCheckHealthQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof checkHealth>>> = ({ signal }) => checkHealth({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof checkHealth>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CheckHealthQueryResult = NonNullable<Awaited<ReturnType<typeof checkHealth>>>
export type CheckHealthQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Check that the server and its database answer
 */
export function useCheckHealth<TData = Awaited<ReturnType<typeof checkHealth>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkHealth>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkHealth>>,
          TError,
          Awaited<ReturnType<typeof checkHealth>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Check that the server and its database answer
 */
export function useCheckHealth<TData = Awaited<ReturnType<typeof checkHealth>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkHealth>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkHealth>>,
          TError,
          Awaited<ReturnType<typeof checkHealth>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Check that the server and its database answer
 */
export function useCheckHealth<TData = Awaited<ReturnType<typeof checkHealth>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkHealth>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Check that the server and its database answer
 */
export function useCheckHealth<TData = Awaited<ReturnType<typeof checkHealth>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkHealth>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCheckHealthQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getReadMetricsUrl = () => {




  return `/api/metrics/`
}

/**
 * Send `Authorization: Bearer <METRICS_TOKEN>`. Without that setting, the answer is 404.
 *
 * Caller: anyone.
 * @summary Read this process’s Prometheus metrics
 */
export const readMetrics = async ( options?: Parameters<typeof http>[1]): Promise<string> => {

  return http<string>(getReadMetricsUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getReadMetricsQueryKey = () => {
    return [
    `/api/metrics/`
    ] as const;
    }


export const getReadMetricsQueryOptions = <TData = Awaited<ReturnType<typeof readMetrics>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readMetrics>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getReadMetricsQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof readMetrics>>> = ({ signal }) => readMetrics({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof readMetrics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ReadMetricsQueryResult = NonNullable<Awaited<ReturnType<typeof readMetrics>>>
export type ReadMetricsQueryError = ErrorType<ErrorDto>


/**
 * Send `Authorization: Bearer <METRICS_TOKEN>`. Without that setting, the answer is 404.
 *
 * Caller: anyone.
 * @summary Read this process’s Prometheus metrics
 */
export function useReadMetrics<TData = Awaited<ReturnType<typeof readMetrics>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof readMetrics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof readMetrics>>,
          TError,
          Awaited<ReturnType<typeof readMetrics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Send `Authorization: Bearer <METRICS_TOKEN>`. Without that setting, the answer is 404.
 *
 * Caller: anyone.
 * @summary Read this process’s Prometheus metrics
 */
export function useReadMetrics<TData = Awaited<ReturnType<typeof readMetrics>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readMetrics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof readMetrics>>,
          TError,
          Awaited<ReturnType<typeof readMetrics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Send `Authorization: Bearer <METRICS_TOKEN>`. Without that setting, the answer is 404.
 *
 * Caller: anyone.
 * @summary Read this process’s Prometheus metrics
 */
export function useReadMetrics<TData = Awaited<ReturnType<typeof readMetrics>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readMetrics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Send `Authorization: Bearer <METRICS_TOKEN>`. Without that setting, the answer is 404.
 *
 * Caller: anyone.
 * @summary Read this process’s Prometheus metrics
 */
export function useReadMetrics<TData = Awaited<ReturnType<typeof readMetrics>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof readMetrics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getReadMetricsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






