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
  CustomerDeviceDto,
  ErrorDto,
  ListMyDevicesParams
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

export const getListMyDevicesUrl = (params?: ListMyDevicesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/cust-devices/?${stringifiedParams}` : `/api/cust-devices/`
}

/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export const listMyDevices = async (params?: ListMyDevicesParams, options?: Parameters<typeof http>[1]): Promise<CustomerDeviceDto[]> => {

  return http<CustomerDeviceDto[]>(getListMyDevicesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListMyDevicesQueryKey = (params?: ListMyDevicesParams,) => {
    return [
    `/api/cust-devices/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListMyDevicesQueryOptions = <TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(params?: ListMyDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyDevicesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyDevices>>> = ({ signal }) => listMyDevices(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListMyDevicesQueryResult = NonNullable<Awaited<ReturnType<typeof listMyDevices>>>
export type ListMyDevicesQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevices<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListMyDevicesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyDevices>>,
          TError,
          Awaited<ReturnType<typeof listMyDevices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevices<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listMyDevices>>,
          TError,
          Awaited<ReturnType<typeof listMyDevices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevices<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevices<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyDevicesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListMyDevicesSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(params?: ListMyDevicesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListMyDevicesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listMyDevices>>> = ({ signal }) => listMyDevices(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ListMyDevicesSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof listMyDevices>>>
export type ListMyDevicesSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevicesSuspense<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListMyDevicesParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevicesSuspense<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDevicesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevicesSuspense<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDevicesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary List my machines, with their codes and licence files
 */
export function useListMyDevicesSuspense<TData = Awaited<ReturnType<typeof listMyDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListMyDevicesParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof listMyDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListMyDevicesSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetMyDeviceUrl = (id: number,) => {




  return `/api/cust-devices/${id}/`
}

/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export const getMyDevice = async (id: number, options?: Parameters<typeof http>[1]): Promise<CustomerDeviceDto> => {

  return http<CustomerDeviceDto>(getGetMyDeviceUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetMyDeviceQueryKey = (id: number,) => {
    return [
    `/api/cust-devices/${id}/`
    ] as const;
    }


export const getGetMyDeviceQueryOptions = <TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMyDeviceQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMyDevice>>> = ({ signal }) => getMyDevice(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetMyDeviceQueryResult = NonNullable<Awaited<ReturnType<typeof getMyDevice>>>
export type GetMyDeviceQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDevice<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMyDevice>>,
          TError,
          Awaited<ReturnType<typeof getMyDevice>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDevice<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getMyDevice>>,
          TError,
          Awaited<ReturnType<typeof getMyDevice>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDevice<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDevice<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMyDeviceQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetMyDeviceSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetMyDeviceQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getMyDevice>>> = ({ signal }) => getMyDevice(id, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetMyDeviceSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getMyDevice>>>
export type GetMyDeviceSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDeviceSuspense<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDeviceSuspense<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDeviceSuspense<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read one of my machines
 */
export function useGetMyDeviceSuspense<TData = Awaited<ReturnType<typeof getMyDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getMyDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetMyDeviceSuspenseQueryOptions(id,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






