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
  ActivityDto,
  AssignmentDto,
  ChangeStatusDto,
  CreateOrderDto,
  DashboardDto,
  DeletedDto,
  ErrorDto,
  FinishOrderDto,
  GetDashboardParams,
  ListDeletedOrdersParams,
  ListOrderActivitiesParams,
  ListOrderLogisticsParams,
  ListOrderReportsParams,
  ListOrderServiceLogsParams,
  ListOrdersParams,
  LogisticsDto,
  MonthStatsDto,
  OrderDto,
  OrderStatsDto,
  PrivateLinkDto,
  ReportDto,
  ServiceLogDto,
  ServiceReportDto,
  UpdateOrderDto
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

export const getListOrdersUrl = (params?: ListOrdersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","status","priority","category","source","customer","device","product","server"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/?${stringifiedParams}` : `/api/aftersales-orders/`
}

/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List service orders
 */
export const listOrders = async (params?: ListOrdersParams, options?: Parameters<typeof http>[1]): Promise<OrderDto[]> => {

  return http<OrderDto[]>(getListOrdersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListOrdersQueryKey = (params?: ListOrdersParams,) => {
    return [
    `/api/aftersales-orders/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListOrdersQueryOptions = <TData = Awaited<ReturnType<typeof listOrders>>, TError = ErrorType<ErrorDto>>(params?: ListOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOrders>>> = ({ signal }) => listOrders(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof listOrders>>>
export type ListOrdersQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List service orders
 */
export function useListOrders<TData = Awaited<ReturnType<typeof listOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListOrdersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrders>>,
          TError,
          Awaited<ReturnType<typeof listOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List service orders
 */
export function useListOrders<TData = Awaited<ReturnType<typeof listOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrders>>,
          TError,
          Awaited<ReturnType<typeof listOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List service orders
 */
export function useListOrders<TData = Awaited<ReturnType<typeof listOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary List service orders
 */
export function useListOrders<TData = Awaited<ReturnType<typeof listOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOrdersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateOrderUrl = () => {




  return `/api/aftersales-orders/`
}

/**
 * By default it is pending, of medium priority and in category `other`.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Open a service order
 */
export const createOrder = async (createOrderDto: CreateOrderDto, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getCreateOrderUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createOrderDto)
  }
);}





export const getCreateOrderMutationKey = () => ['createOrder'] as const;

export const getCreateOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createOrder>>, TError,CreateOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createOrder>>, TError,CreateOrderMutationVariables, TContext> => {

const mutationKey = getCreateOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createOrder>>, CreateOrderMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createOrder(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateOrderMutationResult = NonNullable<Awaited<ReturnType<typeof createOrder>>>
    export type CreateOrderMutationBody = CreateOrderDto
    export type CreateOrderMutationError = ErrorType<ErrorDto>
    export type CreateOrderMutationVariables = {data: CreateOrderDto}

    /**
 * By default it is pending, of medium priority and in category `other`.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Open a service order
 */
export const useCreateOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createOrder>>, TError,CreateOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createOrder>>,
        TError,
        CreateOrderMutationVariables,
        TContext
      > => {
      return useMutation(getCreateOrderMutationOptions(options), queryClient);
    }
    export const getGetDashboardUrl = (params?: GetDashboardParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/dashboard/?${stringifiedParams}` : `/api/aftersales-orders/dashboard/`
}

/**
 * With no dates, for all time.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a manager’s figures for the orders opened in a period
 */
export const getDashboard = async (params?: GetDashboardParams, options?: Parameters<typeof http>[1]): Promise<DashboardDto> => {

  return http<DashboardDto>(getGetDashboardUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetDashboardQueryKey = (params?: GetDashboardParams,) => {
    return [
    `/api/aftersales-orders/dashboard/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetDashboardQueryOptions = <TData = Awaited<ReturnType<typeof getDashboard>>, TError = ErrorType<ErrorDto>>(params?: GetDashboardParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDashboard>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDashboardQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDashboard>>> = ({ signal }) => getDashboard(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDashboard>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDashboardQueryResult = NonNullable<Awaited<ReturnType<typeof getDashboard>>>
export type GetDashboardQueryError = ErrorType<ErrorDto>


/**
 * With no dates, for all time.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a manager’s figures for the orders opened in a period
 */
export function useGetDashboard<TData = Awaited<ReturnType<typeof getDashboard>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetDashboardParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDashboard>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDashboard>>,
          TError,
          Awaited<ReturnType<typeof getDashboard>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With no dates, for all time.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a manager’s figures for the orders opened in a period
 */
export function useGetDashboard<TData = Awaited<ReturnType<typeof getDashboard>>, TError = ErrorType<ErrorDto>>(
 params?: GetDashboardParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDashboard>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDashboard>>,
          TError,
          Awaited<ReturnType<typeof getDashboard>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With no dates, for all time.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a manager’s figures for the orders opened in a period
 */
export function useGetDashboard<TData = Awaited<ReturnType<typeof getDashboard>>, TError = ErrorType<ErrorDto>>(
 params?: GetDashboardParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDashboard>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With no dates, for all time.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a manager’s figures for the orders opened in a period
 */
export function useGetDashboard<TData = Awaited<ReturnType<typeof getDashboard>>, TError = ErrorType<ErrorDto>>(
 params?: GetDashboardParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDashboard>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDashboardQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListDeletedOrdersUrl = (params?: ListDeletedOrdersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","status","priority","category","source","customer","device","product","server"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/deleted/?${stringifiedParams}` : `/api/aftersales-orders/deleted/`
}

/**
 * Caller: a superuser.
 * @summary List deleted orders
 */
export const listDeletedOrders = async (params?: ListDeletedOrdersParams, options?: Parameters<typeof http>[1]): Promise<OrderDto[]> => {

  return http<OrderDto[]>(getListDeletedOrdersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListDeletedOrdersQueryKey = (params?: ListDeletedOrdersParams,) => {
    return [
    `/api/aftersales-orders/deleted/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListDeletedOrdersQueryOptions = <TData = Awaited<ReturnType<typeof listDeletedOrders>>, TError = ErrorType<ErrorDto>>(params?: ListDeletedOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeletedOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListDeletedOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listDeletedOrders>>> = ({ signal }) => listDeletedOrders(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listDeletedOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListDeletedOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof listDeletedOrders>>>
export type ListDeletedOrdersQueryError = ErrorType<ErrorDto>


/**
 * Caller: a superuser.
 * @summary List deleted orders
 */
export function useListDeletedOrders<TData = Awaited<ReturnType<typeof listDeletedOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListDeletedOrdersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeletedOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDeletedOrders>>,
          TError,
          Awaited<ReturnType<typeof listDeletedOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List deleted orders
 */
export function useListDeletedOrders<TData = Awaited<ReturnType<typeof listDeletedOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListDeletedOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeletedOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDeletedOrders>>,
          TError,
          Awaited<ReturnType<typeof listDeletedOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List deleted orders
 */
export function useListDeletedOrders<TData = Awaited<ReturnType<typeof listDeletedOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListDeletedOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeletedOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List deleted orders
 */
export function useListDeletedOrders<TData = Awaited<ReturnType<typeof listDeletedOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListDeletedOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeletedOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListDeletedOrdersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetMonthlyStatsUrl = () => {




  return `/api/aftersales-orders/monthly_stats/`
}

/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the counts of the last 12 months alone
 */
export const getMonthlyStats = async ( options?: Parameters<typeof http>[1]): Promise<MonthStatsDto[]> => {

  return http<MonthStatsDto[]>(getGetMonthlyStatsUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetMonthlyStatsQueryKey = () => {
    return [
    `/api/aftersales-orders/monthly_stats/`
    ] as const;
    }


export const getGetMonthlyStatsQueryOptions = <TData = Awaited<ReturnType<typeof getMonthlyStats>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMonthlyStats>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMonthlyStatsQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMonthlyStats>>> = ({ signal }) => getMonthlyStats({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMonthlyStats>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMonthlyStatsQueryResult = NonNullable<Awaited<ReturnType<typeof getMonthlyStats>>>
export type GetMonthlyStatsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the counts of the last 12 months alone
 */
export function useGetMonthlyStats<TData = Awaited<ReturnType<typeof getMonthlyStats>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMonthlyStats>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMonthlyStats>>,
          TError,
          Awaited<ReturnType<typeof getMonthlyStats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the counts of the last 12 months alone
 */
export function useGetMonthlyStats<TData = Awaited<ReturnType<typeof getMonthlyStats>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMonthlyStats>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMonthlyStats>>,
          TError,
          Awaited<ReturnType<typeof getMonthlyStats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the counts of the last 12 months alone
 */
export function useGetMonthlyStats<TData = Awaited<ReturnType<typeof getMonthlyStats>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMonthlyStats>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the counts of the last 12 months alone
 */
export function useGetMonthlyStats<TData = Awaited<ReturnType<typeof getMonthlyStats>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMonthlyStats>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMonthlyStatsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetOrderStatsUrl = () => {




  return `/api/aftersales-orders/stats/`
}

/**
 * An order counts in the month that it was created, by its present status.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the newest open and closed orders, and counts by month
 */
export const getOrderStats = async ( options?: Parameters<typeof http>[1]): Promise<OrderStatsDto> => {

  return http<OrderStatsDto>(getGetOrderStatsUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetOrderStatsQueryKey = () => {
    return [
    `/api/aftersales-orders/stats/`
    ] as const;
    }


export const getGetOrderStatsQueryOptions = <TData = Awaited<ReturnType<typeof getOrderStats>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderStats>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetOrderStatsQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getOrderStats>>> = ({ signal }) => getOrderStats({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getOrderStats>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetOrderStatsQueryResult = NonNullable<Awaited<ReturnType<typeof getOrderStats>>>
export type GetOrderStatsQueryError = ErrorType<ErrorDto>


/**
 * An order counts in the month that it was created, by its present status.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the newest open and closed orders, and counts by month
 */
export function useGetOrderStats<TData = Awaited<ReturnType<typeof getOrderStats>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderStats>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOrderStats>>,
          TError,
          Awaited<ReturnType<typeof getOrderStats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * An order counts in the month that it was created, by its present status.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the newest open and closed orders, and counts by month
 */
export function useGetOrderStats<TData = Awaited<ReturnType<typeof getOrderStats>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderStats>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOrderStats>>,
          TError,
          Awaited<ReturnType<typeof getOrderStats>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * An order counts in the month that it was created, by its present status.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the newest open and closed orders, and counts by month
 */
export function useGetOrderStats<TData = Awaited<ReturnType<typeof getOrderStats>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderStats>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * An order counts in the month that it was created, by its present status.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read the newest open and closed orders, and counts by month
 */
export function useGetOrderStats<TData = Awaited<ReturnType<typeof getOrderStats>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderStats>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetOrderStatsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/`
}

/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a service order
 */
export const getOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getGetOrderUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetOrderQueryKey = (id: number,) => {
    return [
    `/api/aftersales-orders/${id}/`
    ] as const;
    }


export const getGetOrderQueryOptions = <TData = Awaited<ReturnType<typeof getOrder>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetOrderQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getOrder>>> = ({ signal }) => getOrder(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getOrder>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetOrderQueryResult = NonNullable<Awaited<ReturnType<typeof getOrder>>>
export type GetOrderQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a service order
 */
export function useGetOrder<TData = Awaited<ReturnType<typeof getOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrder>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOrder>>,
          TError,
          Awaited<ReturnType<typeof getOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a service order
 */
export function useGetOrder<TData = Awaited<ReturnType<typeof getOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrder>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOrder>>,
          TError,
          Awaited<ReturnType<typeof getOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a service order
 */
export function useGetOrder<TData = Awaited<ReturnType<typeof getOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_order`.
 * @summary Read a service order
 */
export function useGetOrder<TData = Awaited<ReturnType<typeof getOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetOrderQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/`
}

/**
 * A new `status` follows the same rules as `change_status`.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Change a service order
 */
export const updateOrder = async (id: number,
    updateOrderDto: UpdateOrderDto, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getUpdateOrderUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateOrderDto)
  }
);}





export const getUpdateOrderMutationKey = () => ['updateOrder'] as const;

export const getUpdateOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateOrder>>, TError,UpdateOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateOrder>>, TError,UpdateOrderMutationVariables, TContext> => {

const mutationKey = getUpdateOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateOrder>>, UpdateOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateOrderMutationResult = NonNullable<Awaited<ReturnType<typeof updateOrder>>>
    export type UpdateOrderMutationBody = UpdateOrderDto
    export type UpdateOrderMutationError = ErrorType<ErrorDto>
    export type UpdateOrderMutationVariables = {id: number;data: UpdateOrderDto}

    /**
 * A new `status` follows the same rules as `change_status`.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Change a service order
 */
export const useUpdateOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateOrder>>, TError,UpdateOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateOrder>>,
        TError,
        UpdateOrderMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateOrderMutationOptions(options), queryClient);
    }
    export const getDeleteOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/`
}

/**
 * It leaves every list, figure and link, with all that hangs on it. A superuser can restore it.
 *
 * Caller: staff with `aftersales.delete_order`.
 * @summary Delete a service order
 */
export const deleteOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteOrderUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteOrderMutationKey = () => ['deleteOrder'] as const;

export const getDeleteOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteOrder>>, TError,DeleteOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteOrder>>, TError,DeleteOrderMutationVariables, TContext> => {

const mutationKey = getDeleteOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteOrder>>, DeleteOrderMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteOrder(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteOrderMutationResult = NonNullable<Awaited<ReturnType<typeof deleteOrder>>>

    export type DeleteOrderMutationError = ErrorType<ErrorDto>
    export type DeleteOrderMutationVariables = {id: number}

    /**
 * It leaves every list, figure and link, with all that hangs on it. A superuser can restore it.
 *
 * Caller: staff with `aftersales.delete_order`.
 * @summary Delete a service order
 */
export const useDeleteOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteOrder>>, TError,DeleteOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteOrder>>,
        TError,
        DeleteOrderMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteOrderMutationOptions(options), queryClient);
    }
    export const getListOrderActivitiesUrl = (id: number,
    params?: ListOrderActivitiesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/${id}/activities/?${stringifiedParams}` : `/api/aftersales-orders/${id}/activities/`
}

/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List an order’s activities
 */
export const listOrderActivities = async (id: number,
    params?: ListOrderActivitiesParams, options?: Parameters<typeof http>[1]): Promise<ActivityDto[]> => {

  return http<ActivityDto[]>(getListOrderActivitiesUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListOrderActivitiesQueryKey = (id: number,
    params?: ListOrderActivitiesParams,) => {
    return [
    `/api/aftersales-orders/${id}/activities/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListOrderActivitiesQueryOptions = <TData = Awaited<ReturnType<typeof listOrderActivities>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: ListOrderActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOrderActivitiesQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOrderActivities>>> = ({ signal }) => listOrderActivities(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOrderActivities>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOrderActivitiesQueryResult = NonNullable<Awaited<ReturnType<typeof listOrderActivities>>>
export type ListOrderActivitiesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List an order’s activities
 */
export function useListOrderActivities<TData = Awaited<ReturnType<typeof listOrderActivities>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  ListOrderActivitiesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderActivities>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderActivities>>,
          TError,
          Awaited<ReturnType<typeof listOrderActivities>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List an order’s activities
 */
export function useListOrderActivities<TData = Awaited<ReturnType<typeof listOrderActivities>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderActivities>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderActivities>>,
          TError,
          Awaited<ReturnType<typeof listOrderActivities>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List an order’s activities
 */
export function useListOrderActivities<TData = Awaited<ReturnType<typeof listOrderActivities>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List an order’s activities
 */
export function useListOrderActivities<TData = Awaited<ReturnType<typeof listOrderActivities>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOrderActivitiesQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getAssignOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/assign_server/`
}

/**
 * The status stays as it is.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Assign a member of staff to an order
 */
export const assignOrder = async (id: number,
    assignmentDto: AssignmentDto, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getAssignOrderUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(assignmentDto)
  }
);}





export const getAssignOrderMutationKey = () => ['assignOrder'] as const;

export const getAssignOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignOrder>>, TError,AssignOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof assignOrder>>, TError,AssignOrderMutationVariables, TContext> => {

const mutationKey = getAssignOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof assignOrder>>, AssignOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  assignOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type AssignOrderMutationResult = NonNullable<Awaited<ReturnType<typeof assignOrder>>>
    export type AssignOrderMutationBody = AssignmentDto
    export type AssignOrderMutationError = ErrorType<ErrorDto>
    export type AssignOrderMutationVariables = {id: number;data: AssignmentDto}

    /**
 * The status stays as it is.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Assign a member of staff to an order
 */
export const useAssignOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof assignOrder>>, TError,AssignOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof assignOrder>>,
        TError,
        AssignOrderMutationVariables,
        TContext
      > => {
      return useMutation(getAssignOrderMutationOptions(options), queryClient);
    }
    export const getChangeOrderStatusUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/change_status/`
}

/**
 * An open order can take any status. A closed one can only be reopened, as `processing`. Its present status changes nothing.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Change an order’s status
 */
export const changeOrderStatus = async (id: number,
    changeStatusDto: ChangeStatusDto, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getChangeOrderStatusUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(changeStatusDto)
  }
);}





export const getChangeOrderStatusMutationKey = () => ['changeOrderStatus'] as const;

export const getChangeOrderStatusMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof changeOrderStatus>>, TError,ChangeOrderStatusMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof changeOrderStatus>>, TError,ChangeOrderStatusMutationVariables, TContext> => {

const mutationKey = getChangeOrderStatusMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof changeOrderStatus>>, ChangeOrderStatusMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  changeOrderStatus(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ChangeOrderStatusMutationResult = NonNullable<Awaited<ReturnType<typeof changeOrderStatus>>>
    export type ChangeOrderStatusMutationBody = ChangeStatusDto
    export type ChangeOrderStatusMutationError = ErrorType<ErrorDto>
    export type ChangeOrderStatusMutationVariables = {id: number;data: ChangeStatusDto}

    /**
 * An open order can take any status. A closed one can only be reopened, as `processing`. Its present status changes nothing.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Change an order’s status
 */
export const useChangeOrderStatus = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof changeOrderStatus>>, TError,ChangeOrderStatusMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof changeOrderStatus>>,
        TError,
        ChangeOrderStatusMutationVariables,
        TContext
      > => {
      return useMutation(getChangeOrderStatusMutationOptions(options), queryClient);
    }
    export const getFinishOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/finish/`
}

/**
 * It also needs `aftersales.add_service_log` and `aftersales.add_report`.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Record the work, parts, report, signature and status in one step
 */
export const finishOrder = async (id: number,
    finishOrderDto: FinishOrderDto, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getFinishOrderUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(finishOrderDto)
  }
);}





export const getFinishOrderMutationKey = () => ['finishOrder'] as const;

export const getFinishOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof finishOrder>>, TError,FinishOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof finishOrder>>, TError,FinishOrderMutationVariables, TContext> => {

const mutationKey = getFinishOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof finishOrder>>, FinishOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  finishOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type FinishOrderMutationResult = NonNullable<Awaited<ReturnType<typeof finishOrder>>>
    export type FinishOrderMutationBody = FinishOrderDto
    export type FinishOrderMutationError = ErrorType<ErrorDto>
    export type FinishOrderMutationVariables = {id: number;data: FinishOrderDto}

    /**
 * It also needs `aftersales.add_service_log` and `aftersales.add_report`.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Record the work, parts, report, signature and status in one step
 */
export const useFinishOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof finishOrder>>, TError,FinishOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof finishOrder>>,
        TError,
        FinishOrderMutationVariables,
        TContext
      > => {
      return useMutation(getFinishOrderMutationOptions(options), queryClient);
    }
    export const getListOrderLogisticsUrl = (id: number,
    params?: ListOrderLogisticsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/${id}/logistics/?${stringifiedParams}` : `/api/aftersales-orders/${id}/logistics/`
}

/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List an order’s logistics records
 */
export const listOrderLogistics = async (id: number,
    params?: ListOrderLogisticsParams, options?: Parameters<typeof http>[1]): Promise<LogisticsDto[]> => {

  return http<LogisticsDto[]>(getListOrderLogisticsUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListOrderLogisticsQueryKey = (id: number,
    params?: ListOrderLogisticsParams,) => {
    return [
    `/api/aftersales-orders/${id}/logistics/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListOrderLogisticsQueryOptions = <TData = Awaited<ReturnType<typeof listOrderLogistics>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: ListOrderLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOrderLogisticsQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOrderLogistics>>> = ({ signal }) => listOrderLogistics(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOrderLogistics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOrderLogisticsQueryResult = NonNullable<Awaited<ReturnType<typeof listOrderLogistics>>>
export type ListOrderLogisticsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List an order’s logistics records
 */
export function useListOrderLogistics<TData = Awaited<ReturnType<typeof listOrderLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  ListOrderLogisticsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderLogistics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderLogistics>>,
          TError,
          Awaited<ReturnType<typeof listOrderLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List an order’s logistics records
 */
export function useListOrderLogistics<TData = Awaited<ReturnType<typeof listOrderLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderLogistics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderLogistics>>,
          TError,
          Awaited<ReturnType<typeof listOrderLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List an order’s logistics records
 */
export function useListOrderLogistics<TData = Awaited<ReturnType<typeof listOrderLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_logistics`.
 * @summary List an order’s logistics records
 */
export function useListOrderLogistics<TData = Awaited<ReturnType<typeof listOrderLogistics>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOrderLogisticsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetPrivateLinkUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/private_link/`
}

/**
 * Each reading goes into the audit log.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Read an order’s private link, for a reporter who lost it
 */
export const getPrivateLink = async (id: number, options?: Parameters<typeof http>[1]): Promise<PrivateLinkDto> => {

  return http<PrivateLinkDto>(getGetPrivateLinkUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetPrivateLinkQueryKey = (id: number,) => {
    return [
    `/api/aftersales-orders/${id}/private_link/`
    ] as const;
    }


export const getGetPrivateLinkQueryOptions = <TData = Awaited<ReturnType<typeof getPrivateLink>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPrivateLink>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPrivateLinkQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPrivateLink>>> = ({ signal }) => getPrivateLink(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPrivateLink>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPrivateLinkQueryResult = NonNullable<Awaited<ReturnType<typeof getPrivateLink>>>
export type GetPrivateLinkQueryError = ErrorType<ErrorDto>


/**
 * Each reading goes into the audit log.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Read an order’s private link, for a reporter who lost it
 */
export function useGetPrivateLink<TData = Awaited<ReturnType<typeof getPrivateLink>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPrivateLink>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPrivateLink>>,
          TError,
          Awaited<ReturnType<typeof getPrivateLink>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each reading goes into the audit log.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Read an order’s private link, for a reporter who lost it
 */
export function useGetPrivateLink<TData = Awaited<ReturnType<typeof getPrivateLink>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPrivateLink>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPrivateLink>>,
          TError,
          Awaited<ReturnType<typeof getPrivateLink>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each reading goes into the audit log.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Read an order’s private link, for a reporter who lost it
 */
export function useGetPrivateLink<TData = Awaited<ReturnType<typeof getPrivateLink>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPrivateLink>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each reading goes into the audit log.
 *
 * Caller: staff with `aftersales.change_order`.
 * @summary Read an order’s private link, for a reporter who lost it
 */
export function useGetPrivateLink<TData = Awaited<ReturnType<typeof getPrivateLink>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPrivateLink>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPrivateLinkQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListOrderReportsUrl = (id: number,
    params?: ListOrderReportsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","problem_category","resolution_status"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/${id}/reports/?${stringifiedParams}` : `/api/aftersales-orders/${id}/reports/`
}

/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List an order’s reports
 */
export const listOrderReports = async (id: number,
    params?: ListOrderReportsParams, options?: Parameters<typeof http>[1]): Promise<ReportDto[]> => {

  return http<ReportDto[]>(getListOrderReportsUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListOrderReportsQueryKey = (id: number,
    params?: ListOrderReportsParams,) => {
    return [
    `/api/aftersales-orders/${id}/reports/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListOrderReportsQueryOptions = <TData = Awaited<ReturnType<typeof listOrderReports>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: ListOrderReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderReports>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOrderReportsQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOrderReports>>> = ({ signal }) => listOrderReports(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOrderReports>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOrderReportsQueryResult = NonNullable<Awaited<ReturnType<typeof listOrderReports>>>
export type ListOrderReportsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List an order’s reports
 */
export function useListOrderReports<TData = Awaited<ReturnType<typeof listOrderReports>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  ListOrderReportsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderReports>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderReports>>,
          TError,
          Awaited<ReturnType<typeof listOrderReports>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List an order’s reports
 */
export function useListOrderReports<TData = Awaited<ReturnType<typeof listOrderReports>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderReports>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderReports>>,
          TError,
          Awaited<ReturnType<typeof listOrderReports>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List an order’s reports
 */
export function useListOrderReports<TData = Awaited<ReturnType<typeof listOrderReports>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderReports>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List an order’s reports
 */
export function useListOrderReports<TData = Awaited<ReturnType<typeof listOrderReports>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderReports>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOrderReportsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getRestoreOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/restore/`
}

/**
 * Caller: a superuser.
 * @summary Restore a deleted order
 */
export const restoreOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getRestoreOrderUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getRestoreOrderMutationKey = () => ['restoreOrder'] as const;

export const getRestoreOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof restoreOrder>>, TError,RestoreOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof restoreOrder>>, TError,RestoreOrderMutationVariables, TContext> => {

const mutationKey = getRestoreOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof restoreOrder>>, RestoreOrderMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  restoreOrder(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RestoreOrderMutationResult = NonNullable<Awaited<ReturnType<typeof restoreOrder>>>

    export type RestoreOrderMutationError = ErrorType<ErrorDto>
    export type RestoreOrderMutationVariables = {id: number}

    /**
 * Caller: a superuser.
 * @summary Restore a deleted order
 */
export const useRestoreOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof restoreOrder>>, TError,RestoreOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof restoreOrder>>,
        TError,
        RestoreOrderMutationVariables,
        TContext
      > => {
      return useMutation(getRestoreOrderMutationOptions(options), queryClient);
    }
    export const getListOrderServiceLogsUrl = (id: number,
    params?: ListOrderServiceLogsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/${id}/service_logs/?${stringifiedParams}` : `/api/aftersales-orders/${id}/service_logs/`
}

/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List an order’s service logs
 */
export const listOrderServiceLogs = async (id: number,
    params?: ListOrderServiceLogsParams, options?: Parameters<typeof http>[1]): Promise<ServiceLogDto[]> => {

  return http<ServiceLogDto[]>(getListOrderServiceLogsUrl(id,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListOrderServiceLogsQueryKey = (id: number,
    params?: ListOrderServiceLogsParams,) => {
    return [
    `/api/aftersales-orders/${id}/service_logs/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListOrderServiceLogsQueryOptions = <TData = Awaited<ReturnType<typeof listOrderServiceLogs>>, TError = ErrorType<ErrorDto>>(id: number,
    params?: ListOrderServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListOrderServiceLogsQueryKey(id,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listOrderServiceLogs>>> = ({ signal }) => listOrderServiceLogs(id,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listOrderServiceLogs>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListOrderServiceLogsQueryResult = NonNullable<Awaited<ReturnType<typeof listOrderServiceLogs>>>
export type ListOrderServiceLogsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List an order’s service logs
 */
export function useListOrderServiceLogs<TData = Awaited<ReturnType<typeof listOrderServiceLogs>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params: undefined |  ListOrderServiceLogsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderServiceLogs>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderServiceLogs>>,
          TError,
          Awaited<ReturnType<typeof listOrderServiceLogs>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List an order’s service logs
 */
export function useListOrderServiceLogs<TData = Awaited<ReturnType<typeof listOrderServiceLogs>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderServiceLogs>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listOrderServiceLogs>>,
          TError,
          Awaited<ReturnType<typeof listOrderServiceLogs>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List an order’s service logs
 */
export function useListOrderServiceLogs<TData = Awaited<ReturnType<typeof listOrderServiceLogs>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_service_log`.
 * @summary List an order’s service logs
 */
export function useListOrderServiceLogs<TData = Awaited<ReturnType<typeof listOrderServiceLogs>>, TError = ErrorType<ErrorDto>>(
 id: number,
    params?: ListOrderServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listOrderServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListOrderServiceLogsQueryOptions(id,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetServiceReportUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/service_report/`
}

/**
 * Only what the customer may see.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read what goes on the printed service report
 */
export const getServiceReport = async (id: number, options?: Parameters<typeof http>[1]): Promise<ServiceReportDto> => {

  return http<ServiceReportDto>(getGetServiceReportUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetServiceReportQueryKey = (id: number,) => {
    return [
    `/api/aftersales-orders/${id}/service_report/`
    ] as const;
    }


export const getGetServiceReportQueryOptions = <TData = Awaited<ReturnType<typeof getServiceReport>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceReport>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetServiceReportQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getServiceReport>>> = ({ signal }) => getServiceReport(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getServiceReport>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetServiceReportQueryResult = NonNullable<Awaited<ReturnType<typeof getServiceReport>>>
export type GetServiceReportQueryError = ErrorType<ErrorDto>


/**
 * Only what the customer may see.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read what goes on the printed service report
 */
export function useGetServiceReport<TData = Awaited<ReturnType<typeof getServiceReport>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceReport>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getServiceReport>>,
          TError,
          Awaited<ReturnType<typeof getServiceReport>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Only what the customer may see.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read what goes on the printed service report
 */
export function useGetServiceReport<TData = Awaited<ReturnType<typeof getServiceReport>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceReport>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getServiceReport>>,
          TError,
          Awaited<ReturnType<typeof getServiceReport>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Only what the customer may see.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read what goes on the printed service report
 */
export function useGetServiceReport<TData = Awaited<ReturnType<typeof getServiceReport>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceReport>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Only what the customer may see.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Read what goes on the printed service report
 */
export function useGetServiceReport<TData = Awaited<ReturnType<typeof getServiceReport>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getServiceReport>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetServiceReportQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUnassignOrderUrl = (id: number,) => {




  return `/api/aftersales-orders/${id}/unassign_server/`
}

/**
 * Caller: staff with `aftersales.change_order`.
 * @summary Take a member of staff off an order
 */
export const unassignOrder = async (id: number,
    assignmentDto: AssignmentDto, options?: Parameters<typeof http>[1]): Promise<OrderDto> => {

  return http<OrderDto>(getUnassignOrderUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(assignmentDto)
  }
);}





export const getUnassignOrderMutationKey = () => ['unassignOrder'] as const;

export const getUnassignOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unassignOrder>>, TError,UnassignOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof unassignOrder>>, TError,UnassignOrderMutationVariables, TContext> => {

const mutationKey = getUnassignOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof unassignOrder>>, UnassignOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  unassignOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UnassignOrderMutationResult = NonNullable<Awaited<ReturnType<typeof unassignOrder>>>
    export type UnassignOrderMutationBody = AssignmentDto
    export type UnassignOrderMutationError = ErrorType<ErrorDto>
    export type UnassignOrderMutationVariables = {id: number;data: AssignmentDto}

    /**
 * Caller: staff with `aftersales.change_order`.
 * @summary Take a member of staff off an order
 */
export const useUnassignOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unassignOrder>>, TError,UnassignOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof unassignOrder>>,
        TError,
        UnassignOrderMutationVariables,
        TContext
      > => {
      return useMutation(getUnassignOrderMutationOptions(options), queryClient);
    }
