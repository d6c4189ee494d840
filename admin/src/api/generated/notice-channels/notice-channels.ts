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
  ChannelDto,
  CreateChannelDto,
  DeletedDto,
  DeliveryDto,
  ErrorDto,
  ListChannelsParams,
  RetriedDto,
  TestChannelDto,
  UpdateChannelDto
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

export const getListChannelsUrl = (params?: ListChannelsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","kind"];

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

  return stringifiedParams.length > 0 ? `/api/notice-channels/?${stringifiedParams}` : `/api/notice-channels/`
}

/**
 * Caller: a superuser.
 * @summary List the channels that notices go out through
 */
export const listChannels = async (params?: ListChannelsParams, options?: Parameters<typeof http>[1]): Promise<ChannelDto[]> => {

  return http<ChannelDto[]>(getListChannelsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListChannelsQueryKey = (params?: ListChannelsParams,) => {
    return [
    `/api/notice-channels/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListChannelsQueryOptions = <TData = Awaited<ReturnType<typeof listChannels>>, TError = ErrorType<ErrorDto>>(params?: ListChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChannels>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListChannelsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listChannels>>> = ({ signal }) => listChannels(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listChannels>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListChannelsQueryResult = NonNullable<Awaited<ReturnType<typeof listChannels>>>
export type ListChannelsQueryError = ErrorType<ErrorDto>


/**
 * Caller: a superuser.
 * @summary List the channels that notices go out through
 */
export function useListChannels<TData = Awaited<ReturnType<typeof listChannels>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListChannelsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChannels>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listChannels>>,
          TError,
          Awaited<ReturnType<typeof listChannels>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List the channels that notices go out through
 */
export function useListChannels<TData = Awaited<ReturnType<typeof listChannels>>, TError = ErrorType<ErrorDto>>(
 params?: ListChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChannels>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listChannels>>,
          TError,
          Awaited<ReturnType<typeof listChannels>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List the channels that notices go out through
 */
export function useListChannels<TData = Awaited<ReturnType<typeof listChannels>>, TError = ErrorType<ErrorDto>>(
 params?: ListChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChannels>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List the channels that notices go out through
 */
export function useListChannels<TData = Awaited<ReturnType<typeof listChannels>>, TError = ErrorType<ErrorDto>>(
 params?: ListChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listChannels>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListChannelsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateChannelUrl = () => {




  return `/api/notice-channels/`
}

/**
 * A robot needs `url`; a webhook, `url` and `secret`; email, `smtp_host` and `sender`; WeChat, `template_id` and `template_keys`.
 *
 * Caller: a superuser.
 * @summary Create a channel
 */
export const createChannel = async (createChannelDto: CreateChannelDto, options?: Parameters<typeof http>[1]): Promise<ChannelDto> => {

  return http<ChannelDto>(getCreateChannelUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createChannelDto)
  }
);}





export const getCreateChannelMutationKey = () => ['createChannel'] as const;

export const getCreateChannelMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createChannel>>, TError,CreateChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createChannel>>, TError,CreateChannelMutationVariables, TContext> => {

const mutationKey = getCreateChannelMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createChannel>>, CreateChannelMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createChannel(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateChannelMutationResult = NonNullable<Awaited<ReturnType<typeof createChannel>>>
    export type CreateChannelMutationBody = CreateChannelDto
    export type CreateChannelMutationError = ErrorType<ErrorDto>
    export type CreateChannelMutationVariables = {data: CreateChannelDto}

    /**
 * A robot needs `url`; a webhook, `url` and `secret`; email, `smtp_host` and `sender`; WeChat, `template_id` and `template_keys`.
 *
 * Caller: a superuser.
 * @summary Create a channel
 */
export const useCreateChannel = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createChannel>>, TError,CreateChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createChannel>>,
        TError,
        CreateChannelMutationVariables,
        TContext
      > => {
      return useMutation(getCreateChannelMutationOptions(options), queryClient);
    }
    export const getGetChannelUrl = (id: number,) => {




  return `/api/notice-channels/${id}/`
}

/**
 * Caller: a superuser.
 * @summary Read a channel
 */
export const getChannel = async (id: number, options?: Parameters<typeof http>[1]): Promise<ChannelDto> => {

  return http<ChannelDto>(getGetChannelUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetChannelQueryKey = (id: number,) => {
    return [
    `/api/notice-channels/${id}/`
    ] as const;
    }


export const getGetChannelQueryOptions = <TData = Awaited<ReturnType<typeof getChannel>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getChannel>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetChannelQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getChannel>>> = ({ signal }) => getChannel(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getChannel>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetChannelQueryResult = NonNullable<Awaited<ReturnType<typeof getChannel>>>
export type GetChannelQueryError = ErrorType<ErrorDto>


/**
 * Caller: a superuser.
 * @summary Read a channel
 */
export function useGetChannel<TData = Awaited<ReturnType<typeof getChannel>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getChannel>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getChannel>>,
          TError,
          Awaited<ReturnType<typeof getChannel>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary Read a channel
 */
export function useGetChannel<TData = Awaited<ReturnType<typeof getChannel>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getChannel>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getChannel>>,
          TError,
          Awaited<ReturnType<typeof getChannel>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary Read a channel
 */
export function useGetChannel<TData = Awaited<ReturnType<typeof getChannel>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getChannel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary Read a channel
 */
export function useGetChannel<TData = Awaited<ReturnType<typeof getChannel>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getChannel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetChannelQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateChannelUrl = (id: number,) => {




  return `/api/notice-channels/${id}/`
}

/**
 * Deliveries that are waiting use the new settings.
 *
 * Caller: a superuser.
 * @summary Change a channel
 */
export const updateChannel = async (id: number,
    updateChannelDto: UpdateChannelDto, options?: Parameters<typeof http>[1]): Promise<ChannelDto> => {

  return http<ChannelDto>(getUpdateChannelUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateChannelDto)
  }
);}





export const getUpdateChannelMutationKey = () => ['updateChannel'] as const;

export const getUpdateChannelMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateChannel>>, TError,UpdateChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateChannel>>, TError,UpdateChannelMutationVariables, TContext> => {

const mutationKey = getUpdateChannelMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateChannel>>, UpdateChannelMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateChannel(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateChannelMutationResult = NonNullable<Awaited<ReturnType<typeof updateChannel>>>
    export type UpdateChannelMutationBody = UpdateChannelDto
    export type UpdateChannelMutationError = ErrorType<ErrorDto>
    export type UpdateChannelMutationVariables = {id: number;data: UpdateChannelDto}

    /**
 * Deliveries that are waiting use the new settings.
 *
 * Caller: a superuser.
 * @summary Change a channel
 */
export const useUpdateChannel = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateChannel>>, TError,UpdateChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateChannel>>,
        TError,
        UpdateChannelMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateChannelMutationOptions(options), queryClient);
    }
    export const getDeleteChannelUrl = (id: number,) => {




  return `/api/notice-channels/${id}/`
}

/**
 * Caller: a superuser.
 * @summary Delete a channel, with its deliveries
 */
export const deleteChannel = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteChannelUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteChannelMutationKey = () => ['deleteChannel'] as const;

export const getDeleteChannelMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteChannel>>, TError,DeleteChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteChannel>>, TError,DeleteChannelMutationVariables, TContext> => {

const mutationKey = getDeleteChannelMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteChannel>>, DeleteChannelMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteChannel(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteChannelMutationResult = NonNullable<Awaited<ReturnType<typeof deleteChannel>>>

    export type DeleteChannelMutationError = ErrorType<ErrorDto>
    export type DeleteChannelMutationVariables = {id: number}

    /**
 * Caller: a superuser.
 * @summary Delete a channel, with its deliveries
 */
export const useDeleteChannel = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteChannel>>, TError,DeleteChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteChannel>>,
        TError,
        DeleteChannelMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteChannelMutationOptions(options), queryClient);
    }
    export const getRetryChannelUrl = (id: number,) => {




  return `/api/notice-channels/${id}/retry/`
}

/**
 * Caller: a superuser.
 * @summary Try all of a channel’s failed and waiting deliveries again
 */
export const retryChannel = async (id: number, options?: Parameters<typeof http>[1]): Promise<RetriedDto> => {

  return http<RetriedDto>(getRetryChannelUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getRetryChannelMutationKey = () => ['retryChannel'] as const;

export const getRetryChannelMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof retryChannel>>, TError,RetryChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof retryChannel>>, TError,RetryChannelMutationVariables, TContext> => {

const mutationKey = getRetryChannelMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof retryChannel>>, RetryChannelMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  retryChannel(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RetryChannelMutationResult = NonNullable<Awaited<ReturnType<typeof retryChannel>>>

    export type RetryChannelMutationError = ErrorType<ErrorDto>
    export type RetryChannelMutationVariables = {id: number}

    /**
 * Caller: a superuser.
 * @summary Try all of a channel’s failed and waiting deliveries again
 */
export const useRetryChannel = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof retryChannel>>, TError,RetryChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof retryChannel>>,
        TError,
        RetryChannelMutationVariables,
        TContext
      > => {
      return useMutation(getRetryChannelMutationOptions(options), queryClient);
    }
    export const getTestChannelUrl = (id: number,) => {




  return `/api/notice-channels/${id}/test/`
}

/**
 * Waits for the outcome, which is in `status` and `problem`. Email goes to your own address.
 *
 * Caller: a superuser.
 * @summary Send a test message
 */
export const testChannel = async (id: number,
    testChannelDto: TestChannelDto, options?: Parameters<typeof http>[1]): Promise<DeliveryDto> => {

  return http<DeliveryDto>(getTestChannelUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(testChannelDto)
  }
);}





export const getTestChannelMutationKey = () => ['testChannel'] as const;

export const getTestChannelMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testChannel>>, TError,TestChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof testChannel>>, TError,TestChannelMutationVariables, TContext> => {

const mutationKey = getTestChannelMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof testChannel>>, TestChannelMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  testChannel(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type TestChannelMutationResult = NonNullable<Awaited<ReturnType<typeof testChannel>>>
    export type TestChannelMutationBody = TestChannelDto
    export type TestChannelMutationError = ErrorType<ErrorDto>
    export type TestChannelMutationVariables = {id: number;data: TestChannelDto}

    /**
 * Waits for the outcome, which is in `status` and `problem`. Email goes to your own address.
 *
 * Caller: a superuser.
 * @summary Send a test message
 */
export const useTestChannel = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof testChannel>>, TError,TestChannelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof testChannel>>,
        TError,
        TestChannelMutationVariables,
        TContext
      > => {
      return useMutation(getTestChannelMutationOptions(options), queryClient);
    }
