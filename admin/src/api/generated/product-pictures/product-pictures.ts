/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
import {
  useMutation,
  useQuery
} from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseQueryResult,
  MutationFunction,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseMutationOptions,
  UseMutationResult,
  UseQueryOptions,
  UseQueryResult
} from '@tanstack/react-query';

import type {
  CreatePictureDto,
  DeletedDto,
  DoneDto,
  ErrorDto,
  ListPreviewsParams,
  ListThumbnailsParams,
  PictureDto,
  ReorderDto
} from '../api.schemas';

import { http } from '../../http';
import type { ErrorType } from '../../http';


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];


const getHeaders = (...sources: (RequestInit['headers'] | Record<string, string | undefined>)[]) => {
  const seen = new Set<string>();
  const layers: [string, string | readonly string[]][][] = [];
  for (const source of sources.reverse()) {
    if (!source) continue;
    const entries = source instanceof Headers
      ? source.entries()
      : Symbol.iterator in source
        ? Array.from(source as Iterable<Iterable<string>>, (entry) => Array.from(entry) as [string, string])
        : Object.entries<string | readonly string[] | undefined>(source);
    const layer: [string, string | readonly string[]][] = [];
    for (const [name, value] of entries) {
      if (value !== undefined && !seen.has(name.toLowerCase())) layer.push([name, value]);
    }
    for (const [name] of layer) seen.add(name.toLowerCase());
    layers.push(layer);
  }
  return Object.fromEntries(layers.reverse().flat()) as Extract<RequestInit['headers'], Record<string, unknown>>;
};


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

export const getListPreviewsUrl = (params?: ListPreviewsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","product"];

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

  return stringifiedParams.length > 0 ? `/api/product-previews/?${stringifiedParams}` : `/api/product-previews/`
}

/**
 * Caller: staff with `products.view_display`.
 * @summary List preview pictures
 */
export const listPreviews = async (params?: ListPreviewsParams, options?: Parameters<typeof http>[1]): Promise<PictureDto[]> => {

  return http<PictureDto[]>(getListPreviewsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListPreviewsQueryKey = (params?: ListPreviewsParams,) => {
    return [
    `/api/product-previews/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListPreviewsQueryOptions = <TData = Awaited<ReturnType<typeof listPreviews>>, TError = ErrorType<ErrorDto>>(params?: ListPreviewsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPreviews>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPreviewsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listPreviews>>> = ({ signal }) => listPreviews(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listPreviews>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPreviewsQueryResult = NonNullable<Awaited<ReturnType<typeof listPreviews>>>
export type ListPreviewsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_display`.
 * @summary List preview pictures
 */
export function useListPreviews<TData = Awaited<ReturnType<typeof listPreviews>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPreviewsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPreviews>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPreviews>>,
          TError,
          Awaited<ReturnType<typeof listPreviews>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary List preview pictures
 */
export function useListPreviews<TData = Awaited<ReturnType<typeof listPreviews>>, TError = ErrorType<ErrorDto>>(
 params?: ListPreviewsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPreviews>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listPreviews>>,
          TError,
          Awaited<ReturnType<typeof listPreviews>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary List preview pictures
 */
export function useListPreviews<TData = Awaited<ReturnType<typeof listPreviews>>, TError = ErrorType<ErrorDto>>(
 params?: ListPreviewsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPreviews>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary List preview pictures
 */
export function useListPreviews<TData = Awaited<ReturnType<typeof listPreviews>>, TError = ErrorType<ErrorDto>>(
 params?: ListPreviewsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listPreviews>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPreviewsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreatePreviewUrl = () => {




  return `/api/product-previews/`
}

/**
 * Caller: staff with `products.change_display`.
 * @summary Add a picture to the end of a product’s gallery
 */
export const createPreview = async (createPictureDto: CreatePictureDto, options?: Parameters<typeof http>[1]): Promise<PictureDto> => {
    const formData = new FormData();
formData.append(`product`, createPictureDto.product.toString())
formData.append(`image`, createPictureDto.image);

  return http<PictureDto>(getCreatePreviewUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getCreatePreviewMutationKey = () => ['createPreview'] as const;

export const getCreatePreviewMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createPreview>>, TError,CreatePreviewMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createPreview>>, TError,CreatePreviewMutationVariables, TContext> => {

const mutationKey = getCreatePreviewMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createPreview>>, CreatePreviewMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createPreview(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreatePreviewMutationResult = NonNullable<Awaited<ReturnType<typeof createPreview>>>
    export type CreatePreviewMutationBody = CreatePictureDto
    export type CreatePreviewMutationError = ErrorType<ErrorDto>
    export type CreatePreviewMutationVariables = {data: CreatePictureDto}

    /**
 * Caller: staff with `products.change_display`.
 * @summary Add a picture to the end of a product’s gallery
 */
export const useCreatePreview = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createPreview>>, TError,CreatePreviewMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createPreview>>,
        TError,
        CreatePreviewMutationVariables,
        TContext
      > => {
      return useMutation(getCreatePreviewMutationOptions(options), queryClient);
    }
    export const getReorderPreviewsUrl = () => {




  return `/api/product-previews/reorder/`
}

/**
 * Caller: staff with `products.change_display`.
 * @summary Put the pictures of one product’s gallery in order
 */
export const reorderPreviews = async (reorderDto: ReorderDto, options?: Parameters<typeof http>[1]): Promise<DoneDto> => {

  return http<DoneDto>(getReorderPreviewsUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(reorderDto)
  }
);}





export const getReorderPreviewsMutationKey = () => ['reorderPreviews'] as const;

export const getReorderPreviewsMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reorderPreviews>>, TError,ReorderPreviewsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof reorderPreviews>>, TError,ReorderPreviewsMutationVariables, TContext> => {

const mutationKey = getReorderPreviewsMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reorderPreviews>>, ReorderPreviewsMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  reorderPreviews(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ReorderPreviewsMutationResult = NonNullable<Awaited<ReturnType<typeof reorderPreviews>>>
    export type ReorderPreviewsMutationBody = ReorderDto
    export type ReorderPreviewsMutationError = ErrorType<ErrorDto>
    export type ReorderPreviewsMutationVariables = {data: ReorderDto}

    /**
 * Caller: staff with `products.change_display`.
 * @summary Put the pictures of one product’s gallery in order
 */
export const useReorderPreviews = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reorderPreviews>>, TError,ReorderPreviewsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reorderPreviews>>,
        TError,
        ReorderPreviewsMutationVariables,
        TContext
      > => {
      return useMutation(getReorderPreviewsMutationOptions(options), queryClient);
    }
    export const getDeletePreviewUrl = (id: number,) => {




  return `/api/product-previews/${id}/`
}

/**
 * Caller: staff with `products.change_display`.
 * @summary Delete a preview picture
 */
export const deletePreview = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeletePreviewUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeletePreviewMutationKey = () => ['deletePreview'] as const;

export const getDeletePreviewMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deletePreview>>, TError,DeletePreviewMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deletePreview>>, TError,DeletePreviewMutationVariables, TContext> => {

const mutationKey = getDeletePreviewMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deletePreview>>, DeletePreviewMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deletePreview(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeletePreviewMutationResult = NonNullable<Awaited<ReturnType<typeof deletePreview>>>

    export type DeletePreviewMutationError = ErrorType<ErrorDto>
    export type DeletePreviewMutationVariables = {id: number}

    /**
 * Caller: staff with `products.change_display`.
 * @summary Delete a preview picture
 */
export const useDeletePreview = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deletePreview>>, TError,DeletePreviewMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deletePreview>>,
        TError,
        DeletePreviewMutationVariables,
        TContext
      > => {
      return useMutation(getDeletePreviewMutationOptions(options), queryClient);
    }
    export const getListThumbnailsUrl = (params?: ListThumbnailsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","product"];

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

  return stringifiedParams.length > 0 ? `/api/product-thumbnails/?${stringifiedParams}` : `/api/product-thumbnails/`
}

/**
 * Caller: staff with `products.view_display`.
 * @summary List thumbnails
 */
export const listThumbnails = async (params?: ListThumbnailsParams, options?: Parameters<typeof http>[1]): Promise<PictureDto[]> => {

  return http<PictureDto[]>(getListThumbnailsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListThumbnailsQueryKey = (params?: ListThumbnailsParams,) => {
    return [
    `/api/product-thumbnails/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListThumbnailsQueryOptions = <TData = Awaited<ReturnType<typeof listThumbnails>>, TError = ErrorType<ErrorDto>>(params?: ListThumbnailsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listThumbnails>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListThumbnailsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listThumbnails>>> = ({ signal }) => listThumbnails(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listThumbnails>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListThumbnailsQueryResult = NonNullable<Awaited<ReturnType<typeof listThumbnails>>>
export type ListThumbnailsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_display`.
 * @summary List thumbnails
 */
export function useListThumbnails<TData = Awaited<ReturnType<typeof listThumbnails>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListThumbnailsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listThumbnails>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listThumbnails>>,
          TError,
          Awaited<ReturnType<typeof listThumbnails>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary List thumbnails
 */
export function useListThumbnails<TData = Awaited<ReturnType<typeof listThumbnails>>, TError = ErrorType<ErrorDto>>(
 params?: ListThumbnailsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listThumbnails>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listThumbnails>>,
          TError,
          Awaited<ReturnType<typeof listThumbnails>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary List thumbnails
 */
export function useListThumbnails<TData = Awaited<ReturnType<typeof listThumbnails>>, TError = ErrorType<ErrorDto>>(
 params?: ListThumbnailsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listThumbnails>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_display`.
 * @summary List thumbnails
 */
export function useListThumbnails<TData = Awaited<ReturnType<typeof listThumbnails>>, TError = ErrorType<ErrorDto>>(
 params?: ListThumbnailsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listThumbnails>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListThumbnailsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateThumbnailUrl = () => {




  return `/api/product-thumbnails/`
}

/**
 * It takes the place of the one before.
 *
 * Caller: staff with `products.change_display`.
 * @summary Set a product’s thumbnail
 */
export const createThumbnail = async (createPictureDto: CreatePictureDto, options?: Parameters<typeof http>[1]): Promise<PictureDto> => {
    const formData = new FormData();
formData.append(`product`, createPictureDto.product.toString())
formData.append(`image`, createPictureDto.image);

  return http<PictureDto>(getCreateThumbnailUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getCreateThumbnailMutationKey = () => ['createThumbnail'] as const;

export const getCreateThumbnailMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createThumbnail>>, TError,CreateThumbnailMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createThumbnail>>, TError,CreateThumbnailMutationVariables, TContext> => {

const mutationKey = getCreateThumbnailMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createThumbnail>>, CreateThumbnailMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createThumbnail(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateThumbnailMutationResult = NonNullable<Awaited<ReturnType<typeof createThumbnail>>>
    export type CreateThumbnailMutationBody = CreatePictureDto
    export type CreateThumbnailMutationError = ErrorType<ErrorDto>
    export type CreateThumbnailMutationVariables = {data: CreatePictureDto}

    /**
 * It takes the place of the one before.
 *
 * Caller: staff with `products.change_display`.
 * @summary Set a product’s thumbnail
 */
export const useCreateThumbnail = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createThumbnail>>, TError,CreateThumbnailMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createThumbnail>>,
        TError,
        CreateThumbnailMutationVariables,
        TContext
      > => {
      return useMutation(getCreateThumbnailMutationOptions(options), queryClient);
    }
    export const getDeleteThumbnailUrl = (id: number,) => {




  return `/api/product-thumbnails/${id}/`
}

/**
 * Caller: staff with `products.change_display`.
 * @summary Delete a thumbnail
 */
export const deleteThumbnail = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteThumbnailUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteThumbnailMutationKey = () => ['deleteThumbnail'] as const;

export const getDeleteThumbnailMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteThumbnail>>, TError,DeleteThumbnailMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteThumbnail>>, TError,DeleteThumbnailMutationVariables, TContext> => {

const mutationKey = getDeleteThumbnailMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteThumbnail>>, DeleteThumbnailMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteThumbnail(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteThumbnailMutationResult = NonNullable<Awaited<ReturnType<typeof deleteThumbnail>>>

    export type DeleteThumbnailMutationError = ErrorType<ErrorDto>
    export type DeleteThumbnailMutationVariables = {id: number}

    /**
 * Caller: staff with `products.change_display`.
 * @summary Delete a thumbnail
 */
export const useDeleteThumbnail = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteThumbnail>>, TError,DeleteThumbnailMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteThumbnail>>,
        TError,
        DeleteThumbnailMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteThumbnailMutationOptions(options), queryClient);
    }
