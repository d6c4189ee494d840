/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
import {
  queryOptions as queryOptionsBuilder,
  useQuery,
  useSuspenseQuery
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
  UseQueryResult,
  UseSuspenseQueryOptions,
  UseSuspenseQueryResult
} from '@tanstack/react-query';

import type {
  ErrorDto,
  ListMyDownloadsParams,
  PublicFileDto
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

export const getListMyDownloadsUrl = (params?: ListMyDownloadsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","product","software"];

    if (Array.isArray(value) && explodeParameters.includes(key)) {
      value.forEach((v) => {
        normalizedParams.append(key, v === null ? 'null' : String(v));
      });
      return;
    }

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/cust-downloads/?${stringifiedParams}` : `/api/cust-downloads/`
}

/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export const listMyDownloads = async (params?: ListMyDownloadsParams, options?: Parameters<typeof http>[1]): Promise<PublicFileDto[]> => {

  return http<PublicFileDto[]>(getListMyDownloadsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListMyDownloadsQueryKey = (params?: ListMyDownloadsParams,) => {
    return [
    `/api/cust-downloads/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListMyDownloadsQueryOptions = <TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(params?: ListMyDownloadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyDownloadsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyDownloads>>> = ({ signal }) => listMyDownloads(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyDownloadsQueryResult = NonNullable<Awaited<ReturnType<typeof listMyDownloads>>>
export type ListMyDownloadsQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloads<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListMyDownloadsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyDownloads>>,
          TError,
          Awaited<ReturnType<typeof listMyDownloads>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloads<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDownloadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyDownloads>>,
          TError,
          Awaited<ReturnType<typeof listMyDownloads>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloads<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDownloadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloads<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDownloadsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyDownloadsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListMyDownloadsSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(params?: ListMyDownloadsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyDownloadsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyDownloads>>> = ({ signal }) => listMyDownloads(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListMyDownloadsSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listMyDownloads>>>
export type ListMyDownloadsSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloadsSuspense<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListMyDownloadsParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloadsSuspense<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDownloadsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloadsSuspense<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDownloadsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List the files of the software that I have bought, last published first
 */
export function useListMyDownloadsSuspense<TData = Awaited<ReturnType<typeof listMyDownloads>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDownloadsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDownloads>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyDownloadsSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






