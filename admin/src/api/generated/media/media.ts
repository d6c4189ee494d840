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
  GetMediaParams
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

export const getGetMediaUrl = (path: string,
    params?: GetMediaParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/media/${path}?${stringifiedParams}` : `/api/media/${path}`
}

/**
 * Follow the `url` of a record. What is not published needs a signed link, or the login of someone who may see its record; to others it is 404.
 *
 * Caller: anyone.
 * @summary Download a file or picture
 */
export const getMedia = async (path: string,
    params?: GetMediaParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getGetMediaUrl(path,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetMediaQueryKey = (path: string,
    params?: GetMediaParams,) => {
    return [
    `/api/media/${path}`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetMediaQueryOptions = <TData = Awaited<ReturnType<typeof getMedia>>, TError = ErrorType<ErrorDto>>(path: string,
    params?: GetMediaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMedia>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMediaQueryKey(path,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMedia>>> = ({ signal }) => getMedia(path,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: path !== null && path !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMedia>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMediaQueryResult = NonNullable<Awaited<ReturnType<typeof getMedia>>>
export type GetMediaQueryError = ErrorType<ErrorDto>


/**
 * Follow the `url` of a record. What is not published needs a signed link, or the login of someone who may see its record; to others it is 404.
 *
 * Caller: anyone.
 * @summary Download a file or picture
 */
export function useGetMedia<TData = Awaited<ReturnType<typeof getMedia>>, TError = ErrorType<ErrorDto>>(
 path: string,
    params: undefined |  GetMediaParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMedia>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMedia>>,
          TError,
          Awaited<ReturnType<typeof getMedia>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Follow the `url` of a record. What is not published needs a signed link, or the login of someone who may see its record; to others it is 404.
 *
 * Caller: anyone.
 * @summary Download a file or picture
 */
export function useGetMedia<TData = Awaited<ReturnType<typeof getMedia>>, TError = ErrorType<ErrorDto>>(
 path: string,
    params?: GetMediaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMedia>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMedia>>,
          TError,
          Awaited<ReturnType<typeof getMedia>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Follow the `url` of a record. What is not published needs a signed link, or the login of someone who may see its record; to others it is 404.
 *
 * Caller: anyone.
 * @summary Download a file or picture
 */
export function useGetMedia<TData = Awaited<ReturnType<typeof getMedia>>, TError = ErrorType<ErrorDto>>(
 path: string,
    params?: GetMediaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMedia>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Follow the `url` of a record. What is not published needs a signed link, or the login of someone who may see its record; to others it is 404.
 *
 * Caller: anyone.
 * @summary Download a file or picture
 */
export function useGetMedia<TData = Awaited<ReturnType<typeof getMedia>>, TError = ErrorType<ErrorDto>>(
 path: string,
    params?: GetMediaParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMedia>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMediaQueryOptions(path,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






