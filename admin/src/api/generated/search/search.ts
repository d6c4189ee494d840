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
  SearchEverythingParams,
  SearchGroupDto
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

export const getSearchEverythingUrl = (params: SearchEverythingParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/search/?${stringifiedParams}` : `/api/search/`
}

/**
 * One group for each list that the caller may view and that has hits.
 *
 * Caller: any member of staff.
 * @summary Search customers, orders, devices and products at once
 */
export const searchEverything = async (params: SearchEverythingParams, options?: Parameters<typeof http>[1]): Promise<SearchGroupDto[]> => {

  return http<SearchGroupDto[]>(getSearchEverythingUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getSearchEverythingQueryKey = (params?: SearchEverythingParams,) => {
    return [
    `/api/search/`, ...(params ? [params] : [])
    ] as const;
    }


export const getSearchEverythingQueryOptions = <TData = Awaited<ReturnType<typeof searchEverything>>, TError = ErrorType<ErrorDto>>(params: SearchEverythingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchEverything>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getSearchEverythingQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof searchEverything>>> = ({ signal }) => searchEverything(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof searchEverything>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type SearchEverythingQueryResult = NonNullable<Awaited<ReturnType<typeof searchEverything>>>
export type SearchEverythingQueryError = ErrorType<ErrorDto>


/**
 * One group for each list that the caller may view and that has hits.
 *
 * Caller: any member of staff.
 * @summary Search customers, orders, devices and products at once
 */
export function useSearchEverything<TData = Awaited<ReturnType<typeof searchEverything>>, TError = ErrorType<ErrorDto>>(
 params: SearchEverythingParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchEverything>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchEverything>>,
          TError,
          Awaited<ReturnType<typeof searchEverything>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * One group for each list that the caller may view and that has hits.
 *
 * Caller: any member of staff.
 * @summary Search customers, orders, devices and products at once
 */
export function useSearchEverything<TData = Awaited<ReturnType<typeof searchEverything>>, TError = ErrorType<ErrorDto>>(
 params: SearchEverythingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchEverything>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof searchEverything>>,
          TError,
          Awaited<ReturnType<typeof searchEverything>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * One group for each list that the caller may view and that has hits.
 *
 * Caller: any member of staff.
 * @summary Search customers, orders, devices and products at once
 */
export function useSearchEverything<TData = Awaited<ReturnType<typeof searchEverything>>, TError = ErrorType<ErrorDto>>(
 params: SearchEverythingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchEverything>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * One group for each list that the caller may view and that has hits.
 *
 * Caller: any member of staff.
 * @summary Search customers, orders, devices and products at once
 */
export function useSearchEverything<TData = Awaited<ReturnType<typeof searchEverything>>, TError = ErrorType<ErrorDto>>(
 params: SearchEverythingParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof searchEverything>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getSearchEverythingQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






