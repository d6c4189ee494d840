/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
import {
  queryOptions as queryOptionsBuilder,
  useMutation,
  useQuery,
  useSuspenseQuery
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
  UseQueryResult,
  UseSuspenseQueryOptions,
  UseSuspenseQueryResult
} from '@tanstack/react-query';

import type {
  CreateCustomerOrderDto,
  CustomerOrderDetailDto,
  CustomerOrderDto,
  ErrorDto,
  ListMyOrdersParams,
  NewAttachmentDto,
  NewMessageDto,
  OutsideAttachmentDto,
  OutsideMessageDto,
  RatingDto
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

export const getListMyOrdersUrl = (params?: ListMyOrdersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","status","category","device"];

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

  return stringifiedParams.length > 0 ? `/api/cust-as-order/?${stringifiedParams}` : `/api/cust-as-order/`
}

/**
 * Caller: a customer.
 * @summary List your orders
 */
export const listMyOrders = async (params?: ListMyOrdersParams, options?: Parameters<typeof http>[1]): Promise<CustomerOrderDto[]> => {

  return http<CustomerOrderDto[]>(getListMyOrdersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListMyOrdersQueryKey = (params?: ListMyOrdersParams,) => {
    return [
    `/api/cust-as-order/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListMyOrdersQueryOptions = <TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(params?: ListMyOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyOrders>>> = ({ signal }) => listMyOrders(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof listMyOrders>>>
export type ListMyOrdersQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrders<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListMyOrdersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyOrders>>,
          TError,
          Awaited<ReturnType<typeof listMyOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrders<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyOrders>>,
          TError,
          Awaited<ReturnType<typeof listMyOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrders<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrders<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyOrdersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListMyOrdersSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(params?: ListMyOrdersParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyOrders>>> = ({ signal }) => listMyOrders(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListMyOrdersSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listMyOrders>>>
export type ListMyOrdersSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrdersSuspense<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListMyOrdersParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrdersSuspense<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyOrdersParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrdersSuspense<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyOrdersParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your orders
 */
export function useListMyOrdersSuspense<TData = Awaited<ReturnType<typeof listMyOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyOrdersParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyOrdersSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateMyOrderUrl = () => {




  return `/api/cust-as-order/`
}

/**
 * An empty company or address is taken from your profile.
 *
 * Caller: a customer.
 * @summary Ask for service
 */
export const createMyOrder = async (createCustomerOrderDto: CreateCustomerOrderDto, options?: Parameters<typeof http>[1]): Promise<CustomerOrderDetailDto> => {

  return http<CustomerOrderDetailDto>(getCreateMyOrderUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createCustomerOrderDto)
  }
);}





export const getCreateMyOrderMutationKey = () => ['createMyOrder'] as const;

export const getCreateMyOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createMyOrder>>, TError,CreateMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createMyOrder>>, TError,CreateMyOrderMutationVariables, TContext> => {

const mutationKey = getCreateMyOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createMyOrder>>, CreateMyOrderMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createMyOrder(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateMyOrderMutationResult = NonNullable<Awaited<ReturnType<typeof createMyOrder>>>
    export type CreateMyOrderMutationBody = CreateCustomerOrderDto
    export type CreateMyOrderMutationError = ErrorType<ErrorDto>
    export type CreateMyOrderMutationVariables = {data: CreateCustomerOrderDto}

    /**
 * An empty company or address is taken from your profile.
 *
 * Caller: a customer.
 * @summary Ask for service
 */
export const useCreateMyOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createMyOrder>>, TError,CreateMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createMyOrder>>,
        TError,
        CreateMyOrderMutationVariables,
        TContext
      > => {
      return useMutation(getCreateMyOrderMutationOptions(options), queryClient);
    }
    export const getListMyRecentOrdersUrl = () => {




  return `/api/cust-as-order/recent/`
}

/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export const listMyRecentOrders = async ( options?: Parameters<typeof http>[1]): Promise<CustomerOrderDto[]> => {

  return http<CustomerOrderDto[]>(getListMyRecentOrdersUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListMyRecentOrdersQueryKey = () => {
    return [
    `/api/cust-as-order/recent/`
    ] as const;
    }


export const getListMyRecentOrdersQueryOptions = <TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyRecentOrdersQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyRecentOrders>>> = ({ signal }) => listMyRecentOrders({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyRecentOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof listMyRecentOrders>>>
export type ListMyRecentOrdersQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrders<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyRecentOrders>>,
          TError,
          Awaited<ReturnType<typeof listMyRecentOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrders<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyRecentOrders>>,
          TError,
          Awaited<ReturnType<typeof listMyRecentOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrders<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrders<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyRecentOrdersQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListMyRecentOrdersSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyRecentOrdersQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyRecentOrders>>> = ({ signal }) => listMyRecentOrders({ signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListMyRecentOrdersSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listMyRecentOrders>>>
export type ListMyRecentOrdersSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrdersSuspense<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrdersSuspense<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrdersSuspense<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List your five newest orders
 */
export function useListMyRecentOrdersSuspense<TData = Awaited<ReturnType<typeof listMyRecentOrders>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyRecentOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyRecentOrdersSuspenseQueryOptions(options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetMyOrderUrl = (id: number,) => {




  return `/api/cust-as-order/${id}/`
}

/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export const getMyOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<CustomerOrderDetailDto> => {

  return http<CustomerOrderDetailDto>(getGetMyOrderUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetMyOrderQueryKey = (id: number,) => {
    return [
    `/api/cust-as-order/${id}/`
    ] as const;
    }


export const getGetMyOrderQueryOptions = <TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMyOrderQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMyOrder>>> = ({ signal }) => getMyOrder(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMyOrderQueryResult = NonNullable<Awaited<ReturnType<typeof getMyOrder>>>
export type GetMyOrderQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrder<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMyOrder>>,
          TError,
          Awaited<ReturnType<typeof getMyOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrder<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMyOrder>>,
          TError,
          Awaited<ReturnType<typeof getMyOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrder<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrder<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMyOrderQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetMyOrderSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMyOrderQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMyOrder>>> = ({ signal }) => getMyOrder(id, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetMyOrderSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getMyOrder>>>
export type GetMyOrderSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrderSuspense<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrderSuspense<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrderSuspense<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of your orders, with its progress
 */
export function useGetMyOrderSuspense<TData = Awaited<ReturnType<typeof getMyOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMyOrderSuspenseQueryOptions(id,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getAttachToMyOrderUrl = (id: number,) => {




  return `/api/cust-as-order/${id}/attachments/`
}

/**
 * Caller: a customer.
 * @summary Attach a file to one of your orders
 */
export const attachToMyOrder = async (id: number,
    newAttachmentDto: NewAttachmentDto, options?: Parameters<typeof http>[1]): Promise<OutsideAttachmentDto> => {
    const formData = new FormData();
formData.append(`file`, newAttachmentDto.file);

  return http<OutsideAttachmentDto>(getAttachToMyOrderUrl(id),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getAttachToMyOrderMutationKey = () => ['attachToMyOrder'] as const;

export const getAttachToMyOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof attachToMyOrder>>, TError,AttachToMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof attachToMyOrder>>, TError,AttachToMyOrderMutationVariables, TContext> => {

const mutationKey = getAttachToMyOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof attachToMyOrder>>, AttachToMyOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  attachToMyOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type AttachToMyOrderMutationResult = NonNullable<Awaited<ReturnType<typeof attachToMyOrder>>>
    export type AttachToMyOrderMutationBody = NewAttachmentDto
    export type AttachToMyOrderMutationError = ErrorType<ErrorDto>
    export type AttachToMyOrderMutationVariables = {id: number;data: NewAttachmentDto}

    /**
 * Caller: a customer.
 * @summary Attach a file to one of your orders
 */
export const useAttachToMyOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof attachToMyOrder>>, TError,AttachToMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof attachToMyOrder>>,
        TError,
        AttachToMyOrderMutationVariables,
        TContext
      > => {
      return useMutation(getAttachToMyOrderMutationOptions(options), queryClient);
    }
    export const getCancelMyOrderUrl = (id: number,) => {




  return `/api/cust-as-order/${id}/cancel/`
}

/**
 * Only while it is pending.
 *
 * Caller: a customer.
 * @summary Cancel one of your orders
 */
export const cancelMyOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<CustomerOrderDetailDto> => {

  return http<CustomerOrderDetailDto>(getCancelMyOrderUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getCancelMyOrderMutationKey = () => ['cancelMyOrder'] as const;

export const getCancelMyOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelMyOrder>>, TError,CancelMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof cancelMyOrder>>, TError,CancelMyOrderMutationVariables, TContext> => {

const mutationKey = getCancelMyOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof cancelMyOrder>>, CancelMyOrderMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  cancelMyOrder(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CancelMyOrderMutationResult = NonNullable<Awaited<ReturnType<typeof cancelMyOrder>>>

    export type CancelMyOrderMutationError = ErrorType<ErrorDto>
    export type CancelMyOrderMutationVariables = {id: number}

    /**
 * Only while it is pending.
 *
 * Caller: a customer.
 * @summary Cancel one of your orders
 */
export const useCancelMyOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelMyOrder>>, TError,CancelMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof cancelMyOrder>>,
        TError,
        CancelMyOrderMutationVariables,
        TContext
      > => {
      return useMutation(getCancelMyOrderMutationOptions(options), queryClient);
    }
    export const getWriteOnMyOrderUrl = (id: number,) => {




  return `/api/cust-as-order/${id}/messages/`
}

/**
 * Caller: a customer.
 * @summary Write to the service team about one of your orders
 */
export const writeOnMyOrder = async (id: number,
    newMessageDto: NewMessageDto, options?: Parameters<typeof http>[1]): Promise<OutsideMessageDto> => {

  return http<OutsideMessageDto>(getWriteOnMyOrderUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newMessageDto)
  }
);}





export const getWriteOnMyOrderMutationKey = () => ['writeOnMyOrder'] as const;

export const getWriteOnMyOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof writeOnMyOrder>>, TError,WriteOnMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof writeOnMyOrder>>, TError,WriteOnMyOrderMutationVariables, TContext> => {

const mutationKey = getWriteOnMyOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof writeOnMyOrder>>, WriteOnMyOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  writeOnMyOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type WriteOnMyOrderMutationResult = NonNullable<Awaited<ReturnType<typeof writeOnMyOrder>>>
    export type WriteOnMyOrderMutationBody = NewMessageDto
    export type WriteOnMyOrderMutationError = ErrorType<ErrorDto>
    export type WriteOnMyOrderMutationVariables = {id: number;data: NewMessageDto}

    /**
 * Caller: a customer.
 * @summary Write to the service team about one of your orders
 */
export const useWriteOnMyOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof writeOnMyOrder>>, TError,WriteOnMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof writeOnMyOrder>>,
        TError,
        WriteOnMyOrderMutationVariables,
        TContext
      > => {
      return useMutation(getWriteOnMyOrderMutationOptions(options), queryClient);
    }
    export const getRateMyOrderUrl = (id: number,) => {




  return `/api/cust-as-order/${id}/rate/`
}

/**
 * Caller: a customer.
 * @summary Rate the service of a completed order, once
 */
export const rateMyOrder = async (id: number,
    ratingDto: RatingDto, options?: Parameters<typeof http>[1]): Promise<CustomerOrderDetailDto> => {

  return http<CustomerOrderDetailDto>(getRateMyOrderUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(ratingDto)
  }
);}





export const getRateMyOrderMutationKey = () => ['rateMyOrder'] as const;

export const getRateMyOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rateMyOrder>>, TError,RateMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof rateMyOrder>>, TError,RateMyOrderMutationVariables, TContext> => {

const mutationKey = getRateMyOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof rateMyOrder>>, RateMyOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  rateMyOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RateMyOrderMutationResult = NonNullable<Awaited<ReturnType<typeof rateMyOrder>>>
    export type RateMyOrderMutationBody = RatingDto
    export type RateMyOrderMutationError = ErrorType<ErrorDto>
    export type RateMyOrderMutationVariables = {id: number;data: RatingDto}

    /**
 * Caller: a customer.
 * @summary Rate the service of a completed order, once
 */
export const useRateMyOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rateMyOrder>>, TError,RateMyOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof rateMyOrder>>,
        TError,
        RateMyOrderMutationVariables,
        TContext
      > => {
      return useMutation(getRateMyOrderMutationOptions(options), queryClient);
    }
