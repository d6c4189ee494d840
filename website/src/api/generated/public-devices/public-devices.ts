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
  ErrorDto,
  LicenseKeyDto,
  RegisterDeviceDto,
  RegistrationDto,
  ScanLabelParams,
  ScannedLabelDto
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

export const getDownloadLinkedLicenseUrl = (ticket: string,) => {




  return `/api/device-licenses/${ticket}/`
}

/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export const downloadLinkedLicense = async (ticket: string, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getDownloadLinkedLicenseUrl(ticket),
  {
    ...options,
    method: 'GET'


  }
);}





export const getDownloadLinkedLicenseQueryKey = (ticket: string,) => {
    return [
    `/api/device-licenses/${ticket}/`
    ] as const;
    }


export const getDownloadLinkedLicenseQueryOptions = <TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(ticket: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadLinkedLicenseQueryKey(ticket);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadLinkedLicense>>> = ({ signal }) => downloadLinkedLicense(ticket, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: ticket !== null && ticket !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type DownloadLinkedLicenseQueryResult = NonNullable<Awaited<ReturnType<typeof downloadLinkedLicense>>>
export type DownloadLinkedLicenseQueryError = ErrorType<ErrorDto>


/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadLinkedLicense>>,
          TError,
          Awaited<ReturnType<typeof downloadLinkedLicense>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof downloadLinkedLicense>>,
          TError,
          Awaited<ReturnType<typeof downloadLinkedLicense>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadLinkedLicenseQueryOptions(ticket,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getDownloadLinkedLicenseSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(ticket: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getDownloadLinkedLicenseQueryKey(ticket);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof downloadLinkedLicense>>> = ({ signal }) => downloadLinkedLicense(ticket, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type DownloadLinkedLicenseSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof downloadLinkedLicense>>>
export type DownloadLinkedLicenseSuspenseQueryError = ErrorType<ErrorDto>


/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicenseSuspense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicenseSuspense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicenseSuspense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * A `license_url` leads here.
 *
 * Caller: anyone.
 * @summary Download a licence file by its link
 */
export function useDownloadLinkedLicenseSuspense<TData = Awaited<ReturnType<typeof downloadLinkedLicense>>, TError = ErrorType<ErrorDto>>(
 ticket: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof downloadLinkedLicense>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getDownloadLinkedLicenseSuspenseQueryOptions(ticket,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetLicenseKeyUrl = () => {




  return `/api/devices/public_key/`
}

/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export const getLicenseKey = async ( options?: Parameters<typeof http>[1]): Promise<LicenseKeyDto> => {

  return http<LicenseKeyDto>(getGetLicenseKeyUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetLicenseKeyQueryKey = () => {
    return [
    `/api/devices/public_key/`
    ] as const;
    }


export const getGetLicenseKeyQueryOptions = <TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetLicenseKeyQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getLicenseKey>>> = ({ signal }) => getLicenseKey({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetLicenseKeyQueryResult = NonNullable<Awaited<ReturnType<typeof getLicenseKey>>>
export type GetLicenseKeyQueryError = ErrorType<unknown>


/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKey<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getLicenseKey>>,
          TError,
          Awaited<ReturnType<typeof getLicenseKey>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKey<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getLicenseKey>>,
          TError,
          Awaited<ReturnType<typeof getLicenseKey>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKey<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKey<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetLicenseKeyQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetLicenseKeySuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>( options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetLicenseKeyQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getLicenseKey>>> = ({ signal }) => getLicenseKey({ signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetLicenseKeySuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getLicenseKey>>>
export type GetLicenseKeySuspenseQueryError = ErrorType<unknown>


/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKeySuspense<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKeySuspense<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKeySuspense<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Build it into the software.
 *
 * Caller: anyone.
 * @summary Read the key that verifies licences
 */
export function useGetLicenseKeySuspense<TData = Awaited<ReturnType<typeof getLicenseKey>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getLicenseKey>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetLicenseKeySuspenseQueryOptions(options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getRegisterDeviceUrl = () => {




  return `/api/devices/register/`
}

/**
 * It uses one of the customer’s seats, which staff add by `POST /api/product-orders/`. Repeating it returns the same code and uses no other.
 *
 * Caller: anyone.
 * @summary Register a machine and get its activation code and licence
 */
export const registerDevice = async (registerDeviceDto: RegisterDeviceDto, options?: Parameters<typeof http>[1]): Promise<RegistrationDto> => {

  return http<RegistrationDto>(getRegisterDeviceUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(registerDeviceDto)
  }
);}





export const getRegisterDeviceMutationKey = () => ['registerDevice'] as const;

export const getRegisterDeviceMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof registerDevice>>, TError,RegisterDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof registerDevice>>, TError,RegisterDeviceMutationVariables, TContext> => {

const mutationKey = getRegisterDeviceMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof registerDevice>>, RegisterDeviceMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  registerDevice(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RegisterDeviceMutationResult = NonNullable<Awaited<ReturnType<typeof registerDevice>>>
    export type RegisterDeviceMutationBody = RegisterDeviceDto
    export type RegisterDeviceMutationError = ErrorType<ErrorDto>
    export type RegisterDeviceMutationVariables = {data: RegisterDeviceDto}

    /**
 * It uses one of the customer’s seats, which staff add by `POST /api/product-orders/`. Repeating it returns the same code and uses no other.
 *
 * Caller: anyone.
 * @summary Register a machine and get its activation code and licence
 */
export const useRegisterDevice = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof registerDevice>>, TError,RegisterDeviceMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof registerDevice>>,
        TError,
        RegisterDeviceMutationVariables,
        TContext
      > => {
      return useMutation(getRegisterDeviceMutationOptions(options), queryClient);
    }
    export const getScanLabelUrl = (token: string,
    params?: ScanLabelParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/labels/${token}/?${stringifiedParams}` : `/api/labels/${token}/`
}

/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export const scanLabel = async (token: string,
    params?: ScanLabelParams, options?: Parameters<typeof http>[1]): Promise<ScannedLabelDto> => {

  return http<ScannedLabelDto>(getScanLabelUrl(token,params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getScanLabelQueryKey = (token: string,
    params?: ScanLabelParams,) => {
    return [
    `/api/labels/${token}/`, ...(params ? [params] : [])
    ] as const;
    }


export const getScanLabelQueryOptions = <TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getScanLabelQueryKey(token,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof scanLabel>>> = ({ signal }) => scanLabel(token,params, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: token !== null && token !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ScanLabelQueryResult = NonNullable<Awaited<ReturnType<typeof scanLabel>>>
export type ScanLabelQueryError = ErrorType<ErrorDto>


/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabel<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params: undefined |  ScanLabelParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof scanLabel>>,
          TError,
          Awaited<ReturnType<typeof scanLabel>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabel<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof scanLabel>>,
          TError,
          Awaited<ReturnType<typeof scanLabel>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabel<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabel<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getScanLabelQueryOptions(token,params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getScanLabelSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getScanLabelQueryKey(token,params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof scanLabel>>> = ({ signal }) => scanLabel(token,params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type ScanLabelSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof scanLabel>>>
export type ScanLabelSuspenseQueryError = ErrorType<ErrorDto>


/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabelSuspense<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params: undefined |  ScanLabelParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabelSuspense<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabelSuspense<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * With a staff login, it also gives the device’s id.
 *
 * Caller: anyone.
 * @summary Read the label on a machine
 */
export function useScanLabelSuspense<TData = Awaited<ReturnType<typeof scanLabel>>, TError = ErrorType<ErrorDto>>(
 token: string,
    params?: ScanLabelParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof scanLabel>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getScanLabelSuspenseQueryOptions(token,params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






