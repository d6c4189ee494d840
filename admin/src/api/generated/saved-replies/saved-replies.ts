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
  CreateSavedReplyDto,
  DeletedDto,
  ErrorDto,
  ListSavedRepliesParams,
  SavedReplyDto,
  UpdateSavedReplyDto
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

export const getListSavedRepliesUrl = (params?: ListSavedRepliesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/saved-replies/?${stringifiedParams}` : `/api/saved-replies/`
}

/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary List saved replies
 */
export const listSavedReplies = async (params?: ListSavedRepliesParams, options?: Parameters<typeof http>[1]): Promise<SavedReplyDto[]> => {

  return http<SavedReplyDto[]>(getListSavedRepliesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListSavedRepliesQueryKey = (params?: ListSavedRepliesParams,) => {
    return [
    `/api/saved-replies/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListSavedRepliesQueryOptions = <TData = Awaited<ReturnType<typeof listSavedReplies>>, TError = ErrorType<ErrorDto>>(params?: ListSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSavedReplies>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSavedRepliesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSavedReplies>>> = ({ signal }) => listSavedReplies(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSavedReplies>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSavedRepliesQueryResult = NonNullable<Awaited<ReturnType<typeof listSavedReplies>>>
export type ListSavedRepliesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary List saved replies
 */
export function useListSavedReplies<TData = Awaited<ReturnType<typeof listSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListSavedRepliesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSavedReplies>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSavedReplies>>,
          TError,
          Awaited<ReturnType<typeof listSavedReplies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary List saved replies
 */
export function useListSavedReplies<TData = Awaited<ReturnType<typeof listSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params?: ListSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSavedReplies>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSavedReplies>>,
          TError,
          Awaited<ReturnType<typeof listSavedReplies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary List saved replies
 */
export function useListSavedReplies<TData = Awaited<ReturnType<typeof listSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params?: ListSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSavedReplies>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary List saved replies
 */
export function useListSavedReplies<TData = Awaited<ReturnType<typeof listSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params?: ListSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSavedReplies>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSavedRepliesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateSavedReplyUrl = () => {




  return `/api/saved-replies/`
}

/**
 * Caller: staff with `aftersales.add_saved_reply`.
 * @summary Save a reply
 */
export const createSavedReply = async (createSavedReplyDto: CreateSavedReplyDto, options?: Parameters<typeof http>[1]): Promise<SavedReplyDto> => {

  return http<SavedReplyDto>(getCreateSavedReplyUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createSavedReplyDto)
  }
);}





export const getCreateSavedReplyMutationKey = () => ['createSavedReply'] as const;

export const getCreateSavedReplyMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createSavedReply>>, TError,CreateSavedReplyMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createSavedReply>>, TError,CreateSavedReplyMutationVariables, TContext> => {

const mutationKey = getCreateSavedReplyMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createSavedReply>>, CreateSavedReplyMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createSavedReply(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateSavedReplyMutationResult = NonNullable<Awaited<ReturnType<typeof createSavedReply>>>
    export type CreateSavedReplyMutationBody = CreateSavedReplyDto
    export type CreateSavedReplyMutationError = ErrorType<ErrorDto>
    export type CreateSavedReplyMutationVariables = {data: CreateSavedReplyDto}

    /**
 * Caller: staff with `aftersales.add_saved_reply`.
 * @summary Save a reply
 */
export const useCreateSavedReply = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createSavedReply>>, TError,CreateSavedReplyMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createSavedReply>>,
        TError,
        CreateSavedReplyMutationVariables,
        TContext
      > => {
      return useMutation(getCreateSavedReplyMutationOptions(options), queryClient);
    }
    export const getGetSavedReplyUrl = (id: number,) => {




  return `/api/saved-replies/${id}/`
}

/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Read a saved reply
 */
export const getSavedReply = async (id: number, options?: Parameters<typeof http>[1]): Promise<SavedReplyDto> => {

  return http<SavedReplyDto>(getGetSavedReplyUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSavedReplyQueryKey = (id: number,) => {
    return [
    `/api/saved-replies/${id}/`
    ] as const;
    }


export const getGetSavedReplyQueryOptions = <TData = Awaited<ReturnType<typeof getSavedReply>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSavedReply>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSavedReplyQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSavedReply>>> = ({ signal }) => getSavedReply(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSavedReply>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSavedReplyQueryResult = NonNullable<Awaited<ReturnType<typeof getSavedReply>>>
export type GetSavedReplyQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Read a saved reply
 */
export function useGetSavedReply<TData = Awaited<ReturnType<typeof getSavedReply>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSavedReply>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSavedReply>>,
          TError,
          Awaited<ReturnType<typeof getSavedReply>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Read a saved reply
 */
export function useGetSavedReply<TData = Awaited<ReturnType<typeof getSavedReply>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSavedReply>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSavedReply>>,
          TError,
          Awaited<ReturnType<typeof getSavedReply>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Read a saved reply
 */
export function useGetSavedReply<TData = Awaited<ReturnType<typeof getSavedReply>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSavedReply>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Read a saved reply
 */
export function useGetSavedReply<TData = Awaited<ReturnType<typeof getSavedReply>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSavedReply>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSavedReplyQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateSavedReplyUrl = (id: number,) => {




  return `/api/saved-replies/${id}/`
}

/**
 * Caller: staff with `aftersales.change_saved_reply`.
 * @summary Change a saved reply
 */
export const updateSavedReply = async (id: number,
    updateSavedReplyDto: UpdateSavedReplyDto, options?: Parameters<typeof http>[1]): Promise<SavedReplyDto> => {

  return http<SavedReplyDto>(getUpdateSavedReplyUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateSavedReplyDto)
  }
);}





export const getUpdateSavedReplyMutationKey = () => ['updateSavedReply'] as const;

export const getUpdateSavedReplyMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSavedReply>>, TError,UpdateSavedReplyMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateSavedReply>>, TError,UpdateSavedReplyMutationVariables, TContext> => {

const mutationKey = getUpdateSavedReplyMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateSavedReply>>, UpdateSavedReplyMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateSavedReply(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateSavedReplyMutationResult = NonNullable<Awaited<ReturnType<typeof updateSavedReply>>>
    export type UpdateSavedReplyMutationBody = UpdateSavedReplyDto
    export type UpdateSavedReplyMutationError = ErrorType<ErrorDto>
    export type UpdateSavedReplyMutationVariables = {id: number;data: UpdateSavedReplyDto}

    /**
 * Caller: staff with `aftersales.change_saved_reply`.
 * @summary Change a saved reply
 */
export const useUpdateSavedReply = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSavedReply>>, TError,UpdateSavedReplyMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateSavedReply>>,
        TError,
        UpdateSavedReplyMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateSavedReplyMutationOptions(options), queryClient);
    }
    export const getDeleteSavedReplyUrl = (id: number,) => {




  return `/api/saved-replies/${id}/`
}

/**
 * Caller: staff with `aftersales.delete_saved_reply`.
 * @summary Delete a saved reply
 */
export const deleteSavedReply = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteSavedReplyUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteSavedReplyMutationKey = () => ['deleteSavedReply'] as const;

export const getDeleteSavedReplyMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteSavedReply>>, TError,DeleteSavedReplyMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteSavedReply>>, TError,DeleteSavedReplyMutationVariables, TContext> => {

const mutationKey = getDeleteSavedReplyMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteSavedReply>>, DeleteSavedReplyMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteSavedReply(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteSavedReplyMutationResult = NonNullable<Awaited<ReturnType<typeof deleteSavedReply>>>

    export type DeleteSavedReplyMutationError = ErrorType<ErrorDto>
    export type DeleteSavedReplyMutationVariables = {id: number}

    /**
 * Caller: staff with `aftersales.delete_saved_reply`.
 * @summary Delete a saved reply
 */
export const useDeleteSavedReply = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteSavedReply>>, TError,DeleteSavedReplyMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteSavedReply>>,
        TError,
        DeleteSavedReplyMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteSavedReplyMutationOptions(options), queryClient);
    }
