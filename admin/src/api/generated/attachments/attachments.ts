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
  AttachmentDto,
  CreateAttachmentDto,
  DeletedDto,
  ErrorDto,
  ListAttachmentsParams,
  UpdateAttachmentDto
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

export const getListAttachmentsUrl = (params?: ListAttachmentsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-attachments/?${stringifiedParams}` : `/api/aftersales-order-attachments/`
}

/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List attachments of orders
 */
export const listAttachments = async (params?: ListAttachmentsParams, options?: Parameters<typeof http>[1]): Promise<AttachmentDto[]> => {

  return http<AttachmentDto[]>(getListAttachmentsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListAttachmentsQueryKey = (params?: ListAttachmentsParams,) => {
    return [
    `/api/aftersales-order-attachments/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListAttachmentsQueryOptions = <TData = Awaited<ReturnType<typeof listAttachments>>, TError = ErrorType<ErrorDto>>(params?: ListAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAttachments>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAttachmentsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAttachments>>> = ({ signal }) => listAttachments(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAttachments>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAttachmentsQueryResult = NonNullable<Awaited<ReturnType<typeof listAttachments>>>
export type ListAttachmentsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List attachments of orders
 */
export function useListAttachments<TData = Awaited<ReturnType<typeof listAttachments>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListAttachmentsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAttachments>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAttachments>>,
          TError,
          Awaited<ReturnType<typeof listAttachments>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List attachments of orders
 */
export function useListAttachments<TData = Awaited<ReturnType<typeof listAttachments>>, TError = ErrorType<ErrorDto>>(
 params?: ListAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAttachments>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAttachments>>,
          TError,
          Awaited<ReturnType<typeof listAttachments>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List attachments of orders
 */
export function useListAttachments<TData = Awaited<ReturnType<typeof listAttachments>>, TError = ErrorType<ErrorDto>>(
 params?: ListAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAttachments>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List attachments of orders
 */
export function useListAttachments<TData = Awaited<ReturnType<typeof listAttachments>>, TError = ErrorType<ErrorDto>>(
 params?: ListAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAttachments>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAttachmentsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateAttachmentUrl = () => {




  return `/api/aftersales-order-attachments/`
}

/**
 * It stays internal unless `is_public` is true.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Attach a file to an order
 */
export const createAttachment = async (createAttachmentDto: CreateAttachmentDto, options?: Parameters<typeof http>[1]): Promise<AttachmentDto> => {
    const formData = new FormData();
formData.append(`file`, createAttachmentDto.file);
formData.append(`after_sales_order`, createAttachmentDto.after_sales_order.toString())
if(createAttachmentDto.is_public !== undefined) {
 formData.append(`is_public`, createAttachmentDto.is_public.toString())
 }

  return http<AttachmentDto>(getCreateAttachmentUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getCreateAttachmentMutationKey = () => ['createAttachment'] as const;

export const getCreateAttachmentMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createAttachment>>, TError,CreateAttachmentMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createAttachment>>, TError,CreateAttachmentMutationVariables, TContext> => {

const mutationKey = getCreateAttachmentMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createAttachment>>, CreateAttachmentMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createAttachment(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateAttachmentMutationResult = NonNullable<Awaited<ReturnType<typeof createAttachment>>>
    export type CreateAttachmentMutationBody = CreateAttachmentDto
    export type CreateAttachmentMutationError = ErrorType<ErrorDto>
    export type CreateAttachmentMutationVariables = {data: CreateAttachmentDto}

    /**
 * It stays internal unless `is_public` is true.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Attach a file to an order
 */
export const useCreateAttachment = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createAttachment>>, TError,CreateAttachmentMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createAttachment>>,
        TError,
        CreateAttachmentMutationVariables,
        TContext
      > => {
      return useMutation(getCreateAttachmentMutationOptions(options), queryClient);
    }
    export const getUpdateAttachmentUrl = (id: number,) => {




  return `/api/aftersales-order-attachments/${id}/`
}

/**
 * Caller: staff with `aftersales.change_order`.
 * @summary Show an attachment to the customer, or hide it
 */
export const updateAttachment = async (id: number,
    updateAttachmentDto: UpdateAttachmentDto, options?: Parameters<typeof http>[1]): Promise<AttachmentDto> => {

  return http<AttachmentDto>(getUpdateAttachmentUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateAttachmentDto)
  }
);}





export const getUpdateAttachmentMutationKey = () => ['updateAttachment'] as const;

export const getUpdateAttachmentMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateAttachment>>, TError,UpdateAttachmentMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateAttachment>>, TError,UpdateAttachmentMutationVariables, TContext> => {

const mutationKey = getUpdateAttachmentMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateAttachment>>, UpdateAttachmentMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateAttachment(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateAttachmentMutationResult = NonNullable<Awaited<ReturnType<typeof updateAttachment>>>
    export type UpdateAttachmentMutationBody = UpdateAttachmentDto
    export type UpdateAttachmentMutationError = ErrorType<ErrorDto>
    export type UpdateAttachmentMutationVariables = {id: number;data: UpdateAttachmentDto}

    /**
 * Caller: staff with `aftersales.change_order`.
 * @summary Show an attachment to the customer, or hide it
 */
export const useUpdateAttachment = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateAttachment>>, TError,UpdateAttachmentMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateAttachment>>,
        TError,
        UpdateAttachmentMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateAttachmentMutationOptions(options), queryClient);
    }
    export const getDeleteAttachmentUrl = (id: number,) => {




  return `/api/aftersales-order-attachments/${id}/`
}

/**
 * Caller: staff with `aftersales.delete_order`.
 * @summary Delete an attachment and its file
 */
export const deleteAttachment = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteAttachmentUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteAttachmentMutationKey = () => ['deleteAttachment'] as const;

export const getDeleteAttachmentMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteAttachment>>, TError,DeleteAttachmentMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteAttachment>>, TError,DeleteAttachmentMutationVariables, TContext> => {

const mutationKey = getDeleteAttachmentMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteAttachment>>, DeleteAttachmentMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteAttachment(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteAttachmentMutationResult = NonNullable<Awaited<ReturnType<typeof deleteAttachment>>>

    export type DeleteAttachmentMutationError = ErrorType<ErrorDto>
    export type DeleteAttachmentMutationVariables = {id: number}

    /**
 * Caller: staff with `aftersales.delete_order`.
 * @summary Delete an attachment and its file
 */
export const useDeleteAttachment = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteAttachment>>, TError,DeleteAttachmentMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteAttachment>>,
        TError,
        DeleteAttachmentMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteAttachmentMutationOptions(options), queryClient);
    }
