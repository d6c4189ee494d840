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
  CreateServiceLogDto,
  DeletedDto,
  ErrorDto,
  ListServiceLogsParams,
  ServiceLogDto,
  UpdateServiceLogDto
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

export const getListServiceLogsUrl = (params?: ListServiceLogsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","type"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-service-logs/?${stringifiedParams}` : `/api/aftersales-order-service-logs/`
}

/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List service logs
 */
export const listServiceLogs = async (params?: ListServiceLogsParams, options?: Parameters<typeof http>[1]): Promise<ServiceLogDto[]> => {

  return http<ServiceLogDto[]>(getListServiceLogsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListServiceLogsQueryKey = (params?: ListServiceLogsParams,) => {
    return [
    `/api/aftersales-order-service-logs/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListServiceLogsQueryOptions = <TData = Awaited<ReturnType<typeof listServiceLogs>>, TError = ErrorType<ErrorDto>>(params?: ListServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListServiceLogsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listServiceLogs>>> = ({ signal }) => listServiceLogs(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listServiceLogs>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListServiceLogsQueryResult = NonNullable<Awaited<ReturnType<typeof listServiceLogs>>>
export type ListServiceLogsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List service logs
 */
export function useListServiceLogs<TData = Awaited<ReturnType<typeof listServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListServiceLogsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listServiceLogs>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listServiceLogs>>,
          TError,
          Awaited<ReturnType<typeof listServiceLogs>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List service logs
 */
export function useListServiceLogs<TData = Awaited<ReturnType<typeof listServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params?: ListServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listServiceLogs>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listServiceLogs>>,
          TError,
          Awaited<ReturnType<typeof listServiceLogs>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List service logs
 */
export function useListServiceLogs<TData = Awaited<ReturnType<typeof listServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params?: ListServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List service logs
 */
export function useListServiceLogs<TData = Awaited<ReturnType<typeof listServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params?: ListServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListServiceLogsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateServiceLogUrl = () => {




  return `/api/aftersales-order-service-logs/`
}

/**
 * Any type but `internal_note` counts as a response to the customer. The customer never sees a log.
 *
 * Caller: staff with `aftersales.add_service_log`.
 * @summary Add a service log to an order
 */
export const createServiceLog = async (createServiceLogDto: CreateServiceLogDto, options?: Parameters<typeof http>[1]): Promise<ServiceLogDto> => {

  return http<ServiceLogDto>(getCreateServiceLogUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createServiceLogDto)
  }
);}





export const getCreateServiceLogMutationKey = () => ['createServiceLog'] as const;

export const getCreateServiceLogMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createServiceLog>>, TError,CreateServiceLogMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createServiceLog>>, TError,CreateServiceLogMutationVariables, TContext> => {

const mutationKey = getCreateServiceLogMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createServiceLog>>, CreateServiceLogMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createServiceLog(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateServiceLogMutationResult = NonNullable<Awaited<ReturnType<typeof createServiceLog>>>
    export type CreateServiceLogMutationBody = CreateServiceLogDto
    export type CreateServiceLogMutationError = ErrorType<ErrorDto>
    export type CreateServiceLogMutationVariables = {data: CreateServiceLogDto}

    /**
 * Any type but `internal_note` counts as a response to the customer. The customer never sees a log.
 *
 * Caller: staff with `aftersales.add_service_log`.
 * @summary Add a service log to an order
 */
export const useCreateServiceLog = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createServiceLog>>, TError,CreateServiceLogMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createServiceLog>>,
        TError,
        CreateServiceLogMutationVariables,
        TContext
      > => {
      return useMutation(getCreateServiceLogMutationOptions(options), queryClient);
    }
    export const getGetServiceLogUrl = (id: number,) => {




  return `/api/aftersales-order-service-logs/${id}/`
}

/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Read a service log
 */
export const getServiceLog = async (id: number, options?: Parameters<typeof http>[1]): Promise<ServiceLogDto> => {

  return http<ServiceLogDto>(getGetServiceLogUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetServiceLogQueryKey = (id: number,) => {
    return [
    `/api/aftersales-order-service-logs/${id}/`
    ] as const;
    }


export const getGetServiceLogQueryOptions = <TData = Awaited<ReturnType<typeof getServiceLog>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceLog>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetServiceLogQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getServiceLog>>> = ({ signal }) => getServiceLog(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getServiceLog>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetServiceLogQueryResult = NonNullable<Awaited<ReturnType<typeof getServiceLog>>>
export type GetServiceLogQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Read a service log
 */
export function useGetServiceLog<TData = Awaited<ReturnType<typeof getServiceLog>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceLog>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getServiceLog>>,
          TError,
          Awaited<ReturnType<typeof getServiceLog>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Read a service log
 */
export function useGetServiceLog<TData = Awaited<ReturnType<typeof getServiceLog>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceLog>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getServiceLog>>,
          TError,
          Awaited<ReturnType<typeof getServiceLog>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Read a service log
 */
export function useGetServiceLog<TData = Awaited<ReturnType<typeof getServiceLog>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceLog>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Read a service log
 */
export function useGetServiceLog<TData = Awaited<ReturnType<typeof getServiceLog>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceLog>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetServiceLogQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateServiceLogUrl = (id: number,) => {




  return `/api/aftersales-order-service-logs/${id}/`
}

/**
 * Caller: staff with `aftersales.change_service_log`.
 * @summary Change a service log
 */
export const updateServiceLog = async (id: number,
    updateServiceLogDto: UpdateServiceLogDto, options?: Parameters<typeof http>[1]): Promise<ServiceLogDto> => {

  return http<ServiceLogDto>(getUpdateServiceLogUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateServiceLogDto)
  }
);}





export const getUpdateServiceLogMutationKey = () => ['updateServiceLog'] as const;

export const getUpdateServiceLogMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateServiceLog>>, TError,UpdateServiceLogMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateServiceLog>>, TError,UpdateServiceLogMutationVariables, TContext> => {

const mutationKey = getUpdateServiceLogMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateServiceLog>>, UpdateServiceLogMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateServiceLog(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateServiceLogMutationResult = NonNullable<Awaited<ReturnType<typeof updateServiceLog>>>
    export type UpdateServiceLogMutationBody = UpdateServiceLogDto
    export type UpdateServiceLogMutationError = ErrorType<ErrorDto>
    export type UpdateServiceLogMutationVariables = {id: number;data: UpdateServiceLogDto}

    /**
 * Caller: staff with `aftersales.change_service_log`.
 * @summary Change a service log
 */
export const useUpdateServiceLog = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateServiceLog>>, TError,UpdateServiceLogMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateServiceLog>>,
        TError,
        UpdateServiceLogMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateServiceLogMutationOptions(options), queryClient);
    }
    export const getDeleteServiceLogUrl = (id: number,) => {




  return `/api/aftersales-order-service-logs/${id}/`
}

/**
 * Caller: staff with `aftersales.delete_service_log`.
 * @summary Delete a service log
 */
export const deleteServiceLog = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteServiceLogUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteServiceLogMutationKey = () => ['deleteServiceLog'] as const;

export const getDeleteServiceLogMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteServiceLog>>, TError,DeleteServiceLogMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteServiceLog>>, TError,DeleteServiceLogMutationVariables, TContext> => {

const mutationKey = getDeleteServiceLogMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteServiceLog>>, DeleteServiceLogMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteServiceLog(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteServiceLogMutationResult = NonNullable<Awaited<ReturnType<typeof deleteServiceLog>>>

    export type DeleteServiceLogMutationError = ErrorType<ErrorDto>
    export type DeleteServiceLogMutationVariables = {id: number}

    /**
 * Caller: staff with `aftersales.delete_service_log`.
 * @summary Delete a service log
 */
export const useDeleteServiceLog = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteServiceLog>>, TError,DeleteServiceLogMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteServiceLog>>,
        TError,
        DeleteServiceLogMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteServiceLogMutationOptions(options), queryClient);
    }
