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
  CreateLogisticsDto,
  DeletedDto,
  ErrorDto,
  ListLogisticsParams,
  LogisticsDto,
  UpdateLogisticsDto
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

export const getListLogisticsUrl = (params?: ListLogisticsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","type","company"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-logistics/?${stringifiedParams}` : `/api/aftersales-order-logistics/`
}

/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List logistics records
 */
export const listLogistics = async (params?: ListLogisticsParams, options?: Parameters<typeof http>[1]): Promise<LogisticsDto[]> => {

  return http<LogisticsDto[]>(getListLogisticsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListLogisticsQueryKey = (params?: ListLogisticsParams,) => {
    return [
    `/api/aftersales-order-logistics/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListLogisticsQueryOptions = <TData = Awaited<ReturnType<typeof listLogistics>>, TError = ErrorType<ErrorDto>>(params?: ListLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListLogisticsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listLogistics>>> = ({ signal }) => listLogistics(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listLogistics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListLogisticsQueryResult = NonNullable<Awaited<ReturnType<typeof listLogistics>>>
export type ListLogisticsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List logistics records
 */
export function useListLogistics<TData = Awaited<ReturnType<typeof listLogistics>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListLogisticsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLogistics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listLogistics>>,
          TError,
          Awaited<ReturnType<typeof listLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List logistics records
 */
export function useListLogistics<TData = Awaited<ReturnType<typeof listLogistics>>, TError = ErrorType<ErrorDto>>(
 params?: ListLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLogistics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listLogistics>>,
          TError,
          Awaited<ReturnType<typeof listLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List logistics records
 */
export function useListLogistics<TData = Awaited<ReturnType<typeof listLogistics>>, TError = ErrorType<ErrorDto>>(
 params?: ListLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List logistics records
 */
export function useListLogistics<TData = Awaited<ReturnType<typeof listLogistics>>, TError = ErrorType<ErrorDto>>(
 params?: ListLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListLogisticsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateLogisticsUrl = () => {




  return `/api/aftersales-order-logistics/`
}

/**
 * Caller: staff with `aftersales.add_logistics`.
 * @summary Add a logistics record to an order
 */
export const createLogistics = async (createLogisticsDto: CreateLogisticsDto, options?: Parameters<typeof http>[1]): Promise<LogisticsDto> => {

  return http<LogisticsDto>(getCreateLogisticsUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createLogisticsDto)
  }
);}





export const getCreateLogisticsMutationKey = () => ['createLogistics'] as const;

export const getCreateLogisticsMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createLogistics>>, TError,CreateLogisticsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createLogistics>>, TError,CreateLogisticsMutationVariables, TContext> => {

const mutationKey = getCreateLogisticsMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createLogistics>>, CreateLogisticsMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createLogistics(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateLogisticsMutationResult = NonNullable<Awaited<ReturnType<typeof createLogistics>>>
    export type CreateLogisticsMutationBody = CreateLogisticsDto
    export type CreateLogisticsMutationError = ErrorType<ErrorDto>
    export type CreateLogisticsMutationVariables = {data: CreateLogisticsDto}

    /**
 * Caller: staff with `aftersales.add_logistics`.
 * @summary Add a logistics record to an order
 */
export const useCreateLogistics = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createLogistics>>, TError,CreateLogisticsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createLogistics>>,
        TError,
        CreateLogisticsMutationVariables,
        TContext
      > => {
      return useMutation(getCreateLogisticsMutationOptions(options), queryClient);
    }
    export const getGetLogisticsUrl = (id: number,) => {




  return `/api/aftersales-order-logistics/${id}/`
}

/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Read a logistics record
 */
export const getLogistics = async (id: number, options?: Parameters<typeof http>[1]): Promise<LogisticsDto> => {

  return http<LogisticsDto>(getGetLogisticsUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetLogisticsQueryKey = (id: number,) => {
    return [
    `/api/aftersales-order-logistics/${id}/`
    ] as const;
    }


export const getGetLogisticsQueryOptions = <TData = Awaited<ReturnType<typeof getLogistics>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetLogisticsQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getLogistics>>> = ({ signal }) => getLogistics(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getLogistics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetLogisticsQueryResult = NonNullable<Awaited<ReturnType<typeof getLogistics>>>
export type GetLogisticsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Read a logistics record
 */
export function useGetLogistics<TData = Awaited<ReturnType<typeof getLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLogistics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getLogistics>>,
          TError,
          Awaited<ReturnType<typeof getLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Read a logistics record
 */
export function useGetLogistics<TData = Awaited<ReturnType<typeof getLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLogistics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getLogistics>>,
          TError,
          Awaited<ReturnType<typeof getLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Read a logistics record
 */
export function useGetLogistics<TData = Awaited<ReturnType<typeof getLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Read a logistics record
 */
export function useGetLogistics<TData = Awaited<ReturnType<typeof getLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetLogisticsQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateLogisticsUrl = (id: number,) => {




  return `/api/aftersales-order-logistics/${id}/`
}

/**
 * Caller: staff with `aftersales.change_logistics`.
 * @summary Change a logistics record
 */
export const updateLogistics = async (id: number,
    updateLogisticsDto: UpdateLogisticsDto, options?: Parameters<typeof http>[1]): Promise<LogisticsDto> => {

  return http<LogisticsDto>(getUpdateLogisticsUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateLogisticsDto)
  }
);}





export const getUpdateLogisticsMutationKey = () => ['updateLogistics'] as const;

export const getUpdateLogisticsMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateLogistics>>, TError,UpdateLogisticsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateLogistics>>, TError,UpdateLogisticsMutationVariables, TContext> => {

const mutationKey = getUpdateLogisticsMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateLogistics>>, UpdateLogisticsMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateLogistics(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateLogisticsMutationResult = NonNullable<Awaited<ReturnType<typeof updateLogistics>>>
    export type UpdateLogisticsMutationBody = UpdateLogisticsDto
    export type UpdateLogisticsMutationError = ErrorType<ErrorDto>
    export type UpdateLogisticsMutationVariables = {id: number;data: UpdateLogisticsDto}

    /**
 * Caller: staff with `aftersales.change_logistics`.
 * @summary Change a logistics record
 */
export const useUpdateLogistics = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateLogistics>>, TError,UpdateLogisticsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateLogistics>>,
        TError,
        UpdateLogisticsMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateLogisticsMutationOptions(options), queryClient);
    }
    export const getDeleteLogisticsUrl = (id: number,) => {




  return `/api/aftersales-order-logistics/${id}/`
}

/**
 * Caller: staff with `aftersales.delete_logistics`.
 * @summary Delete a logistics record
 */
export const deleteLogistics = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteLogisticsUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteLogisticsMutationKey = () => ['deleteLogistics'] as const;

export const getDeleteLogisticsMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteLogistics>>, TError,DeleteLogisticsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteLogistics>>, TError,DeleteLogisticsMutationVariables, TContext> => {

const mutationKey = getDeleteLogisticsMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteLogistics>>, DeleteLogisticsMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteLogistics(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteLogisticsMutationResult = NonNullable<Awaited<ReturnType<typeof deleteLogistics>>>

    export type DeleteLogisticsMutationError = ErrorType<ErrorDto>
    export type DeleteLogisticsMutationVariables = {id: number}

    /**
 * Caller: staff with `aftersales.delete_logistics`.
 * @summary Delete a logistics record
 */
export const useDeleteLogistics = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteLogistics>>, TError,DeleteLogisticsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteLogistics>>,
        TError,
        DeleteLogisticsMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteLogisticsMutationOptions(options), queryClient);
    }
