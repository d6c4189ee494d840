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
  ApiTokenDto,
  CreateApiTokenDto,
  DeletedDto,
  ErrorDto,
  ListApiTokensParams,
  NewApiTokenDto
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

export const getListApiTokensUrl = (params?: ListApiTokensParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/api-tokens/?${stringifiedParams}` : `/api/api-tokens/`
}

/**
 * Caller: any member of staff.
 * @summary List your API tokens
 */
export const listApiTokens = async (params?: ListApiTokensParams, options?: Parameters<typeof http>[1]): Promise<ApiTokenDto[]> => {

  return http<ApiTokenDto[]>(getListApiTokensUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListApiTokensQueryKey = (params?: ListApiTokensParams,) => {
    return [
    `/api/api-tokens/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListApiTokensQueryOptions = <TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<ErrorDto>>(params?: ListApiTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListApiTokensQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listApiTokens>>> = ({ signal }) => listApiTokens(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListApiTokensQueryResult = NonNullable<Awaited<ReturnType<typeof listApiTokens>>>
export type ListApiTokensQueryError = ErrorType<ErrorDto>


/**
 * Caller: any member of staff.
 * @summary List your API tokens
 */
export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListApiTokensParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listApiTokens>>,
          TError,
          Awaited<ReturnType<typeof listApiTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary List your API tokens
 */
export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<ErrorDto>>(
 params?: ListApiTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listApiTokens>>,
          TError,
          Awaited<ReturnType<typeof listApiTokens>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary List your API tokens
 */
export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<ErrorDto>>(
 params?: ListApiTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary List your API tokens
 */
export function useListApiTokens<TData = Awaited<ReturnType<typeof listApiTokens>>, TError = ErrorType<ErrorDto>>(
 params?: ListApiTokensParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listApiTokens>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListApiTokensQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateApiTokenUrl = () => {




  return `/api/api-tokens/`
}

/**
 * It may do what you may, and ends when your password is changed.
 *
 * Caller: any member of staff.
 * @summary Create an API token
 */
export const createApiToken = async (createApiTokenDto: CreateApiTokenDto, options?: Parameters<typeof http>[1]): Promise<NewApiTokenDto> => {

  return http<NewApiTokenDto>(getCreateApiTokenUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createApiTokenDto)
  }
);}





export const getCreateApiTokenMutationKey = () => ['createApiToken'] as const;

export const getCreateApiTokenMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createApiToken>>, TError,CreateApiTokenMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createApiToken>>, TError,CreateApiTokenMutationVariables, TContext> => {

const mutationKey = getCreateApiTokenMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createApiToken>>, CreateApiTokenMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createApiToken(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateApiTokenMutationResult = NonNullable<Awaited<ReturnType<typeof createApiToken>>>
    export type CreateApiTokenMutationBody = CreateApiTokenDto
    export type CreateApiTokenMutationError = ErrorType<ErrorDto>
    export type CreateApiTokenMutationVariables = {data: CreateApiTokenDto}

    /**
 * It may do what you may, and ends when your password is changed.
 *
 * Caller: any member of staff.
 * @summary Create an API token
 */
export const useCreateApiToken = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createApiToken>>, TError,CreateApiTokenMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createApiToken>>,
        TError,
        CreateApiTokenMutationVariables,
        TContext
      > => {
      return useMutation(getCreateApiTokenMutationOptions(options), queryClient);
    }
    export const getDeleteApiTokenUrl = (id: number,) => {




  return `/api/api-tokens/${id}/`
}

/**
 * Caller: any member of staff.
 * @summary Revoke one of your API tokens
 */
export const deleteApiToken = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteApiTokenUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteApiTokenMutationKey = () => ['deleteApiToken'] as const;

export const getDeleteApiTokenMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteApiToken>>, TError,DeleteApiTokenMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteApiToken>>, TError,DeleteApiTokenMutationVariables, TContext> => {

const mutationKey = getDeleteApiTokenMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteApiToken>>, DeleteApiTokenMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteApiToken(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteApiTokenMutationResult = NonNullable<Awaited<ReturnType<typeof deleteApiToken>>>

    export type DeleteApiTokenMutationError = ErrorType<ErrorDto>
    export type DeleteApiTokenMutationVariables = {id: number}

    /**
 * Caller: any member of staff.
 * @summary Revoke one of your API tokens
 */
export const useDeleteApiToken = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteApiToken>>, TError,DeleteApiTokenMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteApiToken>>,
        TError,
        DeleteApiTokenMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteApiTokenMutationOptions(options), queryClient);
    }
