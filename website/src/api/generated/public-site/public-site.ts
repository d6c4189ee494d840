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
  GetPublicPageParams,
  GetSiteParams,
  PublicPageDto,
  PublicSiteDto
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

export const getGetSiteUrl = (params?: GetSiteParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/site/?${stringifiedParams}` : `/api/site/`
}

/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export const getSite = async (params?: GetSiteParams, options?: Parameters<typeof http>[1]): Promise<PublicSiteDto> => {

  return http<PublicSiteDto>(getGetSiteUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSiteQueryKey = (params?: GetSiteParams,) => {
    return [
    `/api/site/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetSiteQueryOptions = <TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(params?: GetSiteParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSiteQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSite>>> = ({ signal }) => getSite(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSiteQueryResult = NonNullable<Awaited<ReturnType<typeof getSite>>>
export type GetSiteQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSite<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetSiteParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSite>>,
          TError,
          Awaited<ReturnType<typeof getSite>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSite<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params?: GetSiteParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSite>>,
          TError,
          Awaited<ReturnType<typeof getSite>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSite<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params?: GetSiteParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSite<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params?: GetSiteParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSiteQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetSiteSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(params?: GetSiteParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSiteQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSite>>> = ({ signal }) => getSite(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetSiteSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getSite>>>
export type GetSiteSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSiteSuspense<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetSiteParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSiteSuspense<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params?: GetSiteParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSiteSuspense<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params?: GetSiteParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read the site’s configuration and the company’s details in one language
 */
export function useGetSiteSuspense<TData = Awaited<ReturnType<typeof getSite>>, TError = ErrorType<ErrorDto>>(
 params?: GetSiteParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getSite>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSiteSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPublicPageUrl = (params: GetPublicPageParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/site/page/?${stringifiedParams}` : `/api/site/page/`
}

/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export const getPublicPage = async (params: GetPublicPageParams, options?: Parameters<typeof http>[1]): Promise<PublicPageDto> => {

  return http<PublicPageDto>(getGetPublicPageUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetPublicPageQueryKey = (params?: GetPublicPageParams,) => {
    return [
    `/api/site/page/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetPublicPageQueryOptions = <TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(params: GetPublicPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicPageQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicPage>>> = ({ signal }) => getPublicPage(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicPageQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicPage>>>
export type GetPublicPageQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPage<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicPage>>,
          TError,
          Awaited<ReturnType<typeof getPublicPage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPage<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicPage>>,
          TError,
          Awaited<ReturnType<typeof getPublicPage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPage<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPage<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicPageQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPublicPageSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(params: GetPublicPageParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicPageQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicPage>>> = ({ signal }) => getPublicPage(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetPublicPageSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicPage>>>
export type GetPublicPageSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPageSuspense<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPageSuspense<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPageSuspense<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a page’s text and pictures in one language
 */
export function useGetPublicPageSuspense<TData = Awaited<ReturnType<typeof getPublicPage>>, TError = ErrorType<ErrorDto>>(
 params: GetPublicPageParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicPageSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






