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
  CreateDeviceDto,
  DeletedDto,
  DeviceDto,
  DoneDto,
  ErrorDto,
  LabelDto,
  ListDeviceLabelsParams,
  ListDevicesParams,
  MachineHistoryDto,
  ReissueLicenseDto,
  TransferDeviceDto,
  UpdateDeviceDto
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

export const getListDeviceLabelsUrl = (params?: ListDeviceLabelsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","customer","software","product"];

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

  return stringifiedParams.length > 0 ? `/api/device-labels/?${stringifiedParams}` : `/api/device-labels/`
}

/**
 * Caller: staff with `devices.change_device`.
 * @summary List devices’ labels, to print them
 */
export const listDeviceLabels = async (params?: ListDeviceLabelsParams, options?: Parameters<typeof http>[1]): Promise<LabelDto[]> => {

  return http<LabelDto[]>(getListDeviceLabelsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListDeviceLabelsQueryKey = (params?: ListDeviceLabelsParams,) => {
    return [
    `/api/device-labels/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListDeviceLabelsQueryOptions = <TData = Awaited<ReturnType<typeof listDeviceLabels>>, TError = ErrorType<ErrorDto>>(params?: ListDeviceLabelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeviceLabels>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListDeviceLabelsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listDeviceLabels>>> = ({ signal }) => listDeviceLabels(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listDeviceLabels>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListDeviceLabelsQueryResult = NonNullable<Awaited<ReturnType<typeof listDeviceLabels>>>
export type ListDeviceLabelsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `devices.change_device`.
 * @summary List devices’ labels, to print them
 */
export function useListDeviceLabels<TData = Awaited<ReturnType<typeof listDeviceLabels>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListDeviceLabelsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeviceLabels>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDeviceLabels>>,
          TError,
          Awaited<ReturnType<typeof listDeviceLabels>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.change_device`.
 * @summary List devices’ labels, to print them
 */
export function useListDeviceLabels<TData = Awaited<ReturnType<typeof listDeviceLabels>>, TError = ErrorType<ErrorDto>>(
 params?: ListDeviceLabelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeviceLabels>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDeviceLabels>>,
          TError,
          Awaited<ReturnType<typeof listDeviceLabels>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.change_device`.
 * @summary List devices’ labels, to print them
 */
export function useListDeviceLabels<TData = Awaited<ReturnType<typeof listDeviceLabels>>, TError = ErrorType<ErrorDto>>(
 params?: ListDeviceLabelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeviceLabels>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.change_device`.
 * @summary List devices’ labels, to print them
 */
export function useListDeviceLabels<TData = Awaited<ReturnType<typeof listDeviceLabels>>, TError = ErrorType<ErrorDto>>(
 params?: ListDeviceLabelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDeviceLabels>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListDeviceLabelsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getListDevicesUrl = (params?: ListDevicesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","customer","software","product"];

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

  return stringifiedParams.length > 0 ? `/api/devices/?${stringifiedParams}` : `/api/devices/`
}

/**
 * Caller: staff with `devices.view_device`.
 * @summary List devices
 */
export const listDevices = async (params?: ListDevicesParams, options?: Parameters<typeof http>[1]): Promise<DeviceDto[]> => {

  return http<DeviceDto[]>(getListDevicesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListDevicesQueryKey = (params?: ListDevicesParams,) => {
    return [
    `/api/devices/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListDevicesQueryOptions = <TData = Awaited<ReturnType<typeof listDevices>>, TError = ErrorType<ErrorDto>>(params?: ListDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListDevicesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listDevices>>> = ({ signal }) => listDevices(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listDevices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListDevicesQueryResult = NonNullable<Awaited<ReturnType<typeof listDevices>>>
export type ListDevicesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `devices.view_device`.
 * @summary List devices
 */
export function useListDevices<TData = Awaited<ReturnType<typeof listDevices>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListDevicesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDevices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDevices>>,
          TError,
          Awaited<ReturnType<typeof listDevices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.view_device`.
 * @summary List devices
 */
export function useListDevices<TData = Awaited<ReturnType<typeof listDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDevices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listDevices>>,
          TError,
          Awaited<ReturnType<typeof listDevices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.view_device`.
 * @summary List devices
 */
export function useListDevices<TData = Awaited<ReturnType<typeof listDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.view_device`.
 * @summary List devices
 */
export function useListDevices<TData = Awaited<ReturnType<typeof listDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ListDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListDevicesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateDeviceUrl = () => {




  return `/api/devices/`
}

/**
 * It uses no seat until it has an activation code.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Enter a device
 */
export const createDevice = async (createDeviceDto: CreateDeviceDto, options?: Parameters<typeof http>[1]): Promise<DeviceDto> => {

  return http<DeviceDto>(getCreateDeviceUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createDeviceDto)
  }
);}





export const getCreateDeviceMutationKey = () => ['createDevice'] as const;

export const getCreateDeviceMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createDevice>>, TError,CreateDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createDevice>>, TError,CreateDeviceMutationVariables, TContext> => {

const mutationKey = getCreateDeviceMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createDevice>>, CreateDeviceMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createDevice(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateDeviceMutationResult = NonNullable<Awaited<ReturnType<typeof createDevice>>>
    export type CreateDeviceMutationBody = CreateDeviceDto
    export type CreateDeviceMutationError = ErrorType<ErrorDto>
    export type CreateDeviceMutationVariables = {data: CreateDeviceDto}

    /**
 * It uses no seat until it has an activation code.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Enter a device
 */
export const useCreateDevice = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createDevice>>, TError,CreateDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createDevice>>,
        TError,
        CreateDeviceMutationVariables,
        TContext
      > => {
      return useMutation(getCreateDeviceMutationOptions(options), queryClient);
    }
    export const getGetDeviceUrl = (id: number,) => {




  return `/api/devices/${id}/`
}

/**
 * Caller: staff with `devices.view_device`.
 * @summary Read a device
 */
export const getDevice = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeviceDto> => {

  return http<DeviceDto>(getGetDeviceUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetDeviceQueryKey = (id: number,) => {
    return [
    `/api/devices/${id}/`
    ] as const;
    }


export const getGetDeviceQueryOptions = <TData = Awaited<ReturnType<typeof getDevice>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDeviceQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDevice>>> = ({ signal }) => getDevice(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDevice>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDeviceQueryResult = NonNullable<Awaited<ReturnType<typeof getDevice>>>
export type GetDeviceQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `devices.view_device`.
 * @summary Read a device
 */
export function useGetDevice<TData = Awaited<ReturnType<typeof getDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDevice>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDevice>>,
          TError,
          Awaited<ReturnType<typeof getDevice>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.view_device`.
 * @summary Read a device
 */
export function useGetDevice<TData = Awaited<ReturnType<typeof getDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDevice>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDevice>>,
          TError,
          Awaited<ReturnType<typeof getDevice>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.view_device`.
 * @summary Read a device
 */
export function useGetDevice<TData = Awaited<ReturnType<typeof getDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.view_device`.
 * @summary Read a device
 */
export function useGetDevice<TData = Awaited<ReturnType<typeof getDevice>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDevice>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDeviceQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateDeviceUrl = (id: number,) => {




  return `/api/devices/${id}/`
}

/**
 * An activated machine needs a free seat to be reactivated, or to move to another customer or software. From its first heartbeat on, the hardware serials and `ip` are read-only.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Change a device
 */
export const updateDevice = async (id: number,
    updateDeviceDto: UpdateDeviceDto, options?: Parameters<typeof http>[1]): Promise<DeviceDto> => {

  return http<DeviceDto>(getUpdateDeviceUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateDeviceDto)
  }
);}





export const getUpdateDeviceMutationKey = () => ['updateDevice'] as const;

export const getUpdateDeviceMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateDevice>>, TError,UpdateDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateDevice>>, TError,UpdateDeviceMutationVariables, TContext> => {

const mutationKey = getUpdateDeviceMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateDevice>>, UpdateDeviceMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateDevice(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateDeviceMutationResult = NonNullable<Awaited<ReturnType<typeof updateDevice>>>
    export type UpdateDeviceMutationBody = UpdateDeviceDto
    export type UpdateDeviceMutationError = ErrorType<ErrorDto>
    export type UpdateDeviceMutationVariables = {id: number;data: UpdateDeviceDto}

    /**
 * An activated machine needs a free seat to be reactivated, or to move to another customer or software. From its first heartbeat on, the hardware serials and `ip` are read-only.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Change a device
 */
export const useUpdateDevice = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateDevice>>, TError,UpdateDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateDevice>>,
        TError,
        UpdateDeviceMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateDeviceMutationOptions(options), queryClient);
    }
    export const getDeleteDeviceUrl = (id: number,) => {




  return `/api/devices/${id}/`
}

/**
 * Caller: staff with `devices.delete_device`.
 * @summary Delete a device
 */
export const deleteDevice = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteDeviceUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteDeviceMutationKey = () => ['deleteDevice'] as const;

export const getDeleteDeviceMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteDevice>>, TError,DeleteDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteDevice>>, TError,DeleteDeviceMutationVariables, TContext> => {

const mutationKey = getDeleteDeviceMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteDevice>>, DeleteDeviceMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteDevice(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteDeviceMutationResult = NonNullable<Awaited<ReturnType<typeof deleteDevice>>>

    export type DeleteDeviceMutationError = ErrorType<ErrorDto>
    export type DeleteDeviceMutationVariables = {id: number}

    /**
 * Caller: staff with `devices.delete_device`.
 * @summary Delete a device
 */
export const useDeleteDevice = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteDevice>>, TError,DeleteDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteDevice>>,
        TError,
        DeleteDeviceMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteDeviceMutationOptions(options), queryClient);
    }
    export const getDeactivateDeviceUrl = (id: number,) => {




  return `/api/devices/${id}/deactivate/`
}

/**
 * A licence that the machine holds still verifies offline.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Deactivate a device and free its seat
 */
export const deactivateDevice = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeviceDto> => {

  return http<DeviceDto>(getDeactivateDeviceUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getDeactivateDeviceMutationKey = () => ['deactivateDevice'] as const;

export const getDeactivateDeviceMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deactivateDevice>>, TError,DeactivateDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deactivateDevice>>, TError,DeactivateDeviceMutationVariables, TContext> => {

const mutationKey = getDeactivateDeviceMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deactivateDevice>>, DeactivateDeviceMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deactivateDevice(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeactivateDeviceMutationResult = NonNullable<Awaited<ReturnType<typeof deactivateDevice>>>

    export type DeactivateDeviceMutationError = ErrorType<ErrorDto>
    export type DeactivateDeviceMutationVariables = {id: number}

    /**
 * A licence that the machine holds still verifies offline.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Deactivate a device and free its seat
 */
export const useDeactivateDevice = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deactivateDevice>>, TError,DeactivateDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deactivateDevice>>,
        TError,
        DeactivateDeviceMutationVariables,
        TContext
      > => {
      return useMutation(getDeactivateDeviceMutationOptions(options), queryClient);
    }
    export const getGetDeviceHistoryUrl = (id: number,) => {




  return `/api/devices/${id}/history/`
}

/**
 * Each list holds the newest 200, and is empty for a caller who may not view its kind of record.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Read a machine’s history: orders, parcels, parts, and changes of licence and hardware
 */
export const getDeviceHistory = async (id: number, options?: Parameters<typeof http>[1]): Promise<MachineHistoryDto> => {

  return http<MachineHistoryDto>(getGetDeviceHistoryUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetDeviceHistoryQueryKey = (id: number,) => {
    return [
    `/api/devices/${id}/history/`
    ] as const;
    }


export const getGetDeviceHistoryQueryOptions = <TData = Awaited<ReturnType<typeof getDeviceHistory>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceHistory>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDeviceHistoryQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDeviceHistory>>> = ({ signal }) => getDeviceHistory(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDeviceHistory>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDeviceHistoryQueryResult = NonNullable<Awaited<ReturnType<typeof getDeviceHistory>>>
export type GetDeviceHistoryQueryError = ErrorType<ErrorDto>


/**
 * Each list holds the newest 200, and is empty for a caller who may not view its kind of record.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Read a machine’s history: orders, parcels, parts, and changes of licence and hardware
 */
export function useGetDeviceHistory<TData = Awaited<ReturnType<typeof getDeviceHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceHistory>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeviceHistory>>,
          TError,
          Awaited<ReturnType<typeof getDeviceHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each list holds the newest 200, and is empty for a caller who may not view its kind of record.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Read a machine’s history: orders, parcels, parts, and changes of licence and hardware
 */
export function useGetDeviceHistory<TData = Awaited<ReturnType<typeof getDeviceHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceHistory>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeviceHistory>>,
          TError,
          Awaited<ReturnType<typeof getDeviceHistory>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each list holds the newest 200, and is empty for a caller who may not view its kind of record.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Read a machine’s history: orders, parcels, parts, and changes of licence and hardware
 */
export function useGetDeviceHistory<TData = Awaited<ReturnType<typeof getDeviceHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceHistory>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each list holds the newest 200, and is empty for a caller who may not view its kind of record.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Read a machine’s history: orders, parcels, parts, and changes of licence and hardware
 */
export function useGetDeviceHistory<TData = Awaited<ReturnType<typeof getDeviceHistory>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceHistory>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDeviceHistoryQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getDownloadDeviceLicenseUrl = (id: number,) => {




  return `/api/devices/${id}/license_file/`
}

/**
 * Caller: staff with `devices.change_device`.
 * @summary Download a device’s licence file
 */
export const downloadDeviceLicense = async (id: number, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getDownloadDeviceLicenseUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getDownloadDeviceLicenseQueryKey = (id: number,) => {
    return [
    `/api/devices/${id}/license_file/`
    ] as const;
    }


export const getDownloadDeviceLicenseQueryOptions = <TData = Awaited<ReturnType<typeof downloadDeviceLicense>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadDeviceLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadDeviceLicenseQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadDeviceLicense>>> = ({ signal }) => downloadDeviceLicense(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadDeviceLicense>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadDeviceLicenseQueryResult = NonNullable<Awaited<ReturnType<typeof downloadDeviceLicense>>>
export type DownloadDeviceLicenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `devices.change_device`.
 * @summary Download a device’s licence file
 */
export function useDownloadDeviceLicense<TData = Awaited<ReturnType<typeof downloadDeviceLicense>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadDeviceLicense>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadDeviceLicense>>,
          TError,
          Awaited<ReturnType<typeof downloadDeviceLicense>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.change_device`.
 * @summary Download a device’s licence file
 */
export function useDownloadDeviceLicense<TData = Awaited<ReturnType<typeof downloadDeviceLicense>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadDeviceLicense>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadDeviceLicense>>,
          TError,
          Awaited<ReturnType<typeof downloadDeviceLicense>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.change_device`.
 * @summary Download a device’s licence file
 */
export function useDownloadDeviceLicense<TData = Awaited<ReturnType<typeof downloadDeviceLicense>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadDeviceLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `devices.change_device`.
 * @summary Download a device’s licence file
 */
export function useDownloadDeviceLicense<TData = Awaited<ReturnType<typeof downloadDeviceLicense>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadDeviceLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadDeviceLicenseQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getReissueDeviceLicenseUrl = (id: number,) => {




  return `/api/devices/${id}/reissue/`
}

/**
 * The code is worked out from the present serial, phone, scheme and version, and replaces the stored one.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Issue a device’s code and licence, or issue them afresh
 */
export const reissueDeviceLicense = async (id: number,
    reissueLicenseDto: ReissueLicenseDto, options?: Parameters<typeof http>[1]): Promise<DeviceDto> => {

  return http<DeviceDto>(getReissueDeviceLicenseUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(reissueLicenseDto)
  }
);}





export const getReissueDeviceLicenseMutationKey = () => ['reissueDeviceLicense'] as const;

export const getReissueDeviceLicenseMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reissueDeviceLicense>>, TError,ReissueDeviceLicenseMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof reissueDeviceLicense>>, TError,ReissueDeviceLicenseMutationVariables, TContext> => {

const mutationKey = getReissueDeviceLicenseMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reissueDeviceLicense>>, ReissueDeviceLicenseMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  reissueDeviceLicense(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ReissueDeviceLicenseMutationResult = NonNullable<Awaited<ReturnType<typeof reissueDeviceLicense>>>
    export type ReissueDeviceLicenseMutationBody = ReissueLicenseDto
    export type ReissueDeviceLicenseMutationError = ErrorType<ErrorDto>
    export type ReissueDeviceLicenseMutationVariables = {id: number;data: ReissueLicenseDto}

    /**
 * The code is worked out from the present serial, phone, scheme and version, and replaces the stored one.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Issue a device’s code and licence, or issue them afresh
 */
export const useReissueDeviceLicense = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reissueDeviceLicense>>, TError,ReissueDeviceLicenseMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reissueDeviceLicense>>,
        TError,
        ReissueDeviceLicenseMutationVariables,
        TContext
      > => {
      return useMutation(getReissueDeviceLicenseMutationOptions(options), queryClient);
    }
    export const getRevokeDeviceLabelUrl = (id: number,) => {




  return `/api/devices/${id}/revoke_label/`
}

/**
 * Printed copies stop working, and the device gets a new label to print.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Revoke a device’s label
 */
export const revokeDeviceLabel = async (id: number, options?: Parameters<typeof http>[1]): Promise<DoneDto> => {

  return http<DoneDto>(getRevokeDeviceLabelUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getRevokeDeviceLabelMutationKey = () => ['revokeDeviceLabel'] as const;

export const getRevokeDeviceLabelMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeDeviceLabel>>, TError,RevokeDeviceLabelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof revokeDeviceLabel>>, TError,RevokeDeviceLabelMutationVariables, TContext> => {

const mutationKey = getRevokeDeviceLabelMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof revokeDeviceLabel>>, RevokeDeviceLabelMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  revokeDeviceLabel(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RevokeDeviceLabelMutationResult = NonNullable<Awaited<ReturnType<typeof revokeDeviceLabel>>>

    export type RevokeDeviceLabelMutationError = ErrorType<ErrorDto>
    export type RevokeDeviceLabelMutationVariables = {id: number}

    /**
 * Printed copies stop working, and the device gets a new label to print.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Revoke a device’s label
 */
export const useRevokeDeviceLabel = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof revokeDeviceLabel>>, TError,RevokeDeviceLabelMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof revokeDeviceLabel>>,
        TError,
        RevokeDeviceLabelMutationVariables,
        TContext
      > => {
      return useMutation(getRevokeDeviceLabelMutationOptions(options), queryClient);
    }
    export const getTransferDeviceUrl = (id: number,) => {




  return `/api/devices/${id}/transfer/`
}

/**
 * It keeps its code, warranty and label. Its past orders stay with their customer.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Transfer a device to another customer
 */
export const transferDevice = async (id: number,
    transferDeviceDto: TransferDeviceDto, options?: Parameters<typeof http>[1]): Promise<DeviceDto> => {

  return http<DeviceDto>(getTransferDeviceUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(transferDeviceDto)
  }
);}





export const getTransferDeviceMutationKey = () => ['transferDevice'] as const;

export const getTransferDeviceMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferDevice>>, TError,TransferDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof transferDevice>>, TError,TransferDeviceMutationVariables, TContext> => {

const mutationKey = getTransferDeviceMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof transferDevice>>, TransferDeviceMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  transferDevice(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type TransferDeviceMutationResult = NonNullable<Awaited<ReturnType<typeof transferDevice>>>
    export type TransferDeviceMutationBody = TransferDeviceDto
    export type TransferDeviceMutationError = ErrorType<ErrorDto>
    export type TransferDeviceMutationVariables = {id: number;data: TransferDeviceDto}

    /**
 * It keeps its code, warranty and label. Its past orders stay with their customer.
 *
 * Caller: staff with `devices.change_device`.
 * @summary Transfer a device to another customer
 */
export const useTransferDevice = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof transferDevice>>, TError,TransferDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof transferDevice>>,
        TError,
        TransferDeviceMutationVariables,
        TContext
      > => {
      return useMutation(getTransferDeviceMutationOptions(options), queryClient);
    }
