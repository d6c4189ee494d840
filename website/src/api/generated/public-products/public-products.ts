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
  GetPublicFileParams,
  GetPublicProductParams,
  ListPublicFilesParams,
  ListPublicProductTagsParams,
  ListPublicProductsParams,
  ListPublicSoftwareParams,
  PreviewProductParams,
  PublicFileDto,
  PublicProductDto,
  SoftwareNameDto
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

export const getListPublicProductsUrl = (params?: ListPublicProductsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id"];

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

  return stringifiedParams.length > 0 ? `/api/product-displays/list_public/?${stringifiedParams}` : `/api/product-displays/list_public/`
}

/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export const listPublicProducts = async (params?: ListPublicProductsParams, options?: Parameters<typeof http>[1]): Promise<PublicProductDto[]> => {

  return http<PublicProductDto[]>(getListPublicProductsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListPublicProductsQueryKey = (params?: ListPublicProductsParams,) => {
    return [
    `/api/product-displays/list_public/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListPublicProductsQueryOptions = <TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(params?: ListPublicProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicProductsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicProducts>>> = ({ signal }) => listPublicProducts(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPublicProductsQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicProducts>>>
export type ListPublicProductsQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProducts<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicProductsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicProducts>>,
          TError,
          Awaited<ReturnType<typeof listPublicProducts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProducts<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicProducts>>,
          TError,
          Awaited<ReturnType<typeof listPublicProducts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProducts<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProducts<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicProductsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicProductsSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(params?: ListPublicProductsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicProductsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicProducts>>> = ({ signal }) => listPublicProducts(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListPublicProductsSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicProducts>>>
export type ListPublicProductsSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProductsSuspense<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicProductsParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProductsSuspense<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProductsSuspense<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List published products, in the editor’s order
 */
export function useListPublicProductsSuspense<TData = Awaited<ReturnType<typeof listPublicProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicProductsSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicProductTagsUrl = (params?: ListPublicProductTagsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/product-displays/public_tags/?${stringifiedParams}` : `/api/product-displays/public_tags/`
}

/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export const listPublicProductTags = async (params?: ListPublicProductTagsParams, options?: Parameters<typeof http>[1]): Promise<string[]> => {

  return http<string[]>(getListPublicProductTagsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListPublicProductTagsQueryKey = (params?: ListPublicProductTagsParams,) => {
    return [
    `/api/product-displays/public_tags/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListPublicProductTagsQueryOptions = <TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(params?: ListPublicProductTagsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicProductTagsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicProductTags>>> = ({ signal }) => listPublicProductTags(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPublicProductTagsQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicProductTags>>>
export type ListPublicProductTagsQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTags<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicProductTagsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicProductTags>>,
          TError,
          Awaited<ReturnType<typeof listPublicProductTags>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTags<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductTagsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicProductTags>>,
          TError,
          Awaited<ReturnType<typeof listPublicProductTags>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTags<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductTagsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTags<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductTagsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicProductTagsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicProductTagsSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(params?: ListPublicProductTagsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicProductTagsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicProductTags>>> = ({ signal }) => listPublicProductTags(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListPublicProductTagsSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicProductTags>>>
export type ListPublicProductTagsSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTagsSuspense<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicProductTagsParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTagsSuspense<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductTagsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTagsSuspense<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductTagsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the tags of published products
 */
export function useListPublicProductTagsSuspense<TData = Awaited<ReturnType<typeof listPublicProductTags>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicProductTagsParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicProductTags>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicProductTagsSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getPreviewProductUrl = (id: number,
    params?: PreviewProductParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/product-displays/${id}/preview/?${stringifiedParams}` : `/api/product-displays/${id}/preview/`
}

/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export const previewProduct = async (id: number,
    params?: PreviewProductParams, options?: Parameters<typeof http>[1]): Promise<PublicProductDto> => {

  return http<PublicProductDto>(getPreviewProductUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getPreviewProductQueryKey = (id: number,
    params?: PreviewProductParams,) => {
    return [
    `/api/product-displays/${id}/preview/`, ...(params ? [params] : [])
    ] as const;
    }


export const getPreviewProductQueryOptions = <TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewProductQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewProduct>>> = ({ signal }) => previewProduct(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type PreviewProductQueryResult = NonNullable<Awaited<ReturnType<typeof previewProduct>>>
export type PreviewProductQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProduct<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  PreviewProductParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewProduct>>,
          TError,
          Awaited<ReturnType<typeof previewProduct>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProduct<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof previewProduct>>,
          TError,
          Awaited<ReturnType<typeof previewProduct>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProduct<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProduct<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewProductQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getPreviewProductSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getPreviewProductQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof previewProduct>>> = ({ signal }) => previewProduct(id,params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type PreviewProductSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof previewProduct>>>
export type PreviewProductSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProductSuspense<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  PreviewProductParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProductSuspense<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProductSuspense<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary Read a product as visitors would get it, published or not
 */
export function usePreviewProductSuspense<TData = Awaited<ReturnType<typeof previewProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: PreviewProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof previewProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getPreviewProductSuspenseQueryOptions(id,params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicSoftwareUrl = (params?: ListPublicSoftwareParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id"];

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

  return stringifiedParams.length > 0 ? `/api/product-software/list_public/?${stringifiedParams}` : `/api/product-software/list_public/`
}

/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export const listPublicSoftware = async (params?: ListPublicSoftwareParams, options?: Parameters<typeof http>[1]): Promise<SoftwareNameDto[]> => {

  return http<SoftwareNameDto[]>(getListPublicSoftwareUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListPublicSoftwareQueryKey = (params?: ListPublicSoftwareParams,) => {
    return [
    `/api/product-software/list_public/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListPublicSoftwareQueryOptions = <TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(params?: ListPublicSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicSoftwareQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicSoftware>>> = ({ signal }) => listPublicSoftware(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPublicSoftwareQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicSoftware>>>
export type ListPublicSoftwareQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftware<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicSoftwareParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicSoftware>>,
          TError,
          Awaited<ReturnType<typeof listPublicSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftware<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicSoftware>>,
          TError,
          Awaited<ReturnType<typeof listPublicSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftware<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftware<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicSoftwareQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicSoftwareSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(params?: ListPublicSoftwareParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicSoftwareQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicSoftware>>> = ({ signal }) => listPublicSoftware(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListPublicSoftwareSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicSoftware>>>
export type ListPublicSoftwareSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftwareSuspense<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicSoftwareParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftwareSuspense<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicSoftwareParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftwareSuspense<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicSoftwareParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the software that a machine can be registered for
 */
export function useListPublicSoftwareSuspense<TData = Awaited<ReturnType<typeof listPublicSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicSoftwareParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicSoftwareSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPublicProductUrl = (id: number,
    params?: GetPublicProductParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/vp/product-displays/${id}/?${stringifiedParams}` : `/api/vp/product-displays/${id}/`
}

/**
 * Caller: anyone.
 * @summary Read a published product
 */
export const getPublicProduct = async (id: number,
    params?: GetPublicProductParams, options?: Parameters<typeof http>[1]): Promise<PublicProductDto> => {

  return http<PublicProductDto>(getGetPublicProductUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetPublicProductQueryKey = (id: number,
    params?: GetPublicProductParams,) => {
    return [
    `/api/vp/product-displays/${id}/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetPublicProductQueryOptions = <TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicProductQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicProduct>>> = ({ signal }) => getPublicProduct(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicProductQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicProduct>>>
export type GetPublicProductQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProduct<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  GetPublicProductParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicProduct>>,
          TError,
          Awaited<ReturnType<typeof getPublicProduct>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProduct<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicProduct>>,
          TError,
          Awaited<ReturnType<typeof getPublicProduct>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProduct<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProduct<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicProductQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPublicProductSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicProductQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicProduct>>> = ({ signal }) => getPublicProduct(id,params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetPublicProductSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicProduct>>>
export type GetPublicProductSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProductSuspense<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  GetPublicProductParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProductSuspense<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProductSuspense<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read a published product
 */
export function useGetPublicProductSuspense<TData = Awaited<ReturnType<typeof getPublicProduct>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicProductParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicProduct>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicProductSuspenseQueryOptions(id,params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicFilesUrl = (params?: ListPublicFilesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/vp/product-files/?${stringifiedParams}` : `/api/vp/product-files/`
}

/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export const listPublicFiles = async (params?: ListPublicFilesParams, options?: Parameters<typeof http>[1]): Promise<PublicFileDto[]> => {

  return http<PublicFileDto[]>(getListPublicFilesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListPublicFilesQueryKey = (params?: ListPublicFilesParams,) => {
    return [
    `/api/vp/product-files/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListPublicFilesQueryOptions = <TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(params?: ListPublicFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicFilesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicFiles>>> = ({ signal }) => listPublicFiles(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPublicFilesQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicFiles>>>
export type ListPublicFilesQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFiles<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicFilesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicFiles>>,
          TError,
          Awaited<ReturnType<typeof listPublicFiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFiles<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPublicFiles>>,
          TError,
          Awaited<ReturnType<typeof listPublicFiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFiles<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFiles<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicFilesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListPublicFilesSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(params?: ListPublicFilesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPublicFilesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPublicFiles>>> = ({ signal }) => listPublicFiles(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListPublicFilesSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listPublicFiles>>>
export type ListPublicFilesSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFilesSuspense<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPublicFilesParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFilesSuspense<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicFilesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFilesSuspense<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicFilesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary List the files that anyone may download, last published first
 */
export function useListPublicFilesSuspense<TData = Awaited<ReturnType<typeof listPublicFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListPublicFilesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listPublicFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPublicFilesSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPublicFileUrl = (id: number,
    params?: GetPublicFileParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/vp/product-files/${id}/?${stringifiedParams}` : `/api/vp/product-files/${id}/`
}

/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export const getPublicFile = async (id: number,
    params?: GetPublicFileParams, options?: Parameters<typeof http>[1]): Promise<PublicFileDto> => {

  return http<PublicFileDto>(getGetPublicFileUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetPublicFileQueryKey = (id: number,
    params?: GetPublicFileParams,) => {
    return [
    `/api/vp/product-files/${id}/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetPublicFileQueryOptions = <TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicFileQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicFile>>> = ({ signal }) => getPublicFile(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPublicFileQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicFile>>>
export type GetPublicFileQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFile<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  GetPublicFileParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicFile>>,
          TError,
          Awaited<ReturnType<typeof getPublicFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFile<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPublicFile>>,
          TError,
          Awaited<ReturnType<typeof getPublicFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFile<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFile<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicFileQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPublicFileSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPublicFileQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPublicFile>>> = ({ signal }) => getPublicFile(id,params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetPublicFileSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getPublicFile>>>
export type GetPublicFileSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFileSuspense<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  GetPublicFileParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFileSuspense<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFileSuspense<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read about a file that anyone may download
 */
export function useGetPublicFileSuspense<TData = Awaited<ReturnType<typeof getPublicFile>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: GetPublicFileParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getPublicFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPublicFileSuspenseQueryOptions(id,params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






