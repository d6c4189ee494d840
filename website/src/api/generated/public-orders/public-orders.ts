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
  FaultReportDto,
  NewAttachmentDto,
  NewMessageDto,
  OutsideAttachmentDto,
  OutsideMessageDto,
  RatingDto,
  ReportedFaultDto,
  TrackedOrderDto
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

export const getReportFaultUrl = () => {




  return `/api/fault-reports/`
}

/**
 * Photos and video follow through the private link.
 *
 * Caller: anyone.
 * @summary Ask for service with no login
 */
export const reportFault = async (faultReportDto: FaultReportDto, options?: Parameters<typeof http>[1]): Promise<ReportedFaultDto> => {

  return http<ReportedFaultDto>(getReportFaultUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(faultReportDto)
  }
);}





export const getReportFaultMutationKey = () => ['reportFault'] as const;

export const getReportFaultMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reportFault>>, TError,ReportFaultMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof reportFault>>, TError,ReportFaultMutationVariables, TContext> => {

const mutationKey = getReportFaultMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof reportFault>>, ReportFaultMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  reportFault(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ReportFaultMutationResult = NonNullable<Awaited<ReturnType<typeof reportFault>>>
    export type ReportFaultMutationBody = FaultReportDto
    export type ReportFaultMutationError = ErrorType<ErrorDto>
    export type ReportFaultMutationVariables = {data: FaultReportDto}

    /**
 * Photos and video follow through the private link.
 *
 * Caller: anyone.
 * @summary Ask for service with no login
 */
export const useReportFault = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof reportFault>>, TError,ReportFaultMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof reportFault>>,
        TError,
        ReportFaultMutationVariables,
        TContext
      > => {
      return useMutation(getReportFaultMutationOptions(options), queryClient);
    }
    export const getGetTrackedOrderUrl = (token: string,) => {




  return `/api/order-links/${token}/`
}

/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export const getTrackedOrder = async (token: string, options?: Parameters<typeof http>[1]): Promise<TrackedOrderDto> => {

  return http<TrackedOrderDto>(getGetTrackedOrderUrl(token),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetTrackedOrderQueryKey = (token: string,) => {
    return [
    `/api/order-links/${token}/`
    ] as const;
    }


export const getGetTrackedOrderQueryOptions = <TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(token: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetTrackedOrderQueryKey(token);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getTrackedOrder>>> = ({ signal }) => getTrackedOrder(token, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: token !== null && token !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetTrackedOrderQueryResult = NonNullable<Awaited<ReturnType<typeof getTrackedOrder>>>
export type GetTrackedOrderQueryError = ErrorType<ErrorDto>


/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrder<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getTrackedOrder>>,
          TError,
          Awaited<ReturnType<typeof getTrackedOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrder<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getTrackedOrder>>,
          TError,
          Awaited<ReturnType<typeof getTrackedOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrder<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrder<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetTrackedOrderQueryOptions(token,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetTrackedOrderSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(token: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetTrackedOrderQueryKey(token);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getTrackedOrder>>> = ({ signal }) => getTrackedOrder(token, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetTrackedOrderSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getTrackedOrder>>>
export type GetTrackedOrderSuspenseQueryError = ErrorType<ErrorDto>


/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrderSuspense<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrderSuspense<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrderSuspense<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * It shows neither the machine’s owner nor parcels.
 *
 * Caller: anyone.
 * @summary Read an order by its private link
 */
export function useGetTrackedOrderSuspense<TData = Awaited<ReturnType<typeof getTrackedOrder>>, TError = ErrorType<ErrorDto>>(
 token: string, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getTrackedOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetTrackedOrderSuspenseQueryOptions(token,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getAttachToTrackedOrderUrl = (token: string,) => {




  return `/api/order-links/${token}/attachments/`
}

/**
 * Caller: anyone.
 * @summary Attach a file by the order’s private link
 */
export const attachToTrackedOrder = async (token: string,
    newAttachmentDto: NewAttachmentDto, options?: Parameters<typeof http>[1]): Promise<OutsideAttachmentDto> => {
    const formData = new FormData();
formData.append(`file`, newAttachmentDto.file);

  return http<OutsideAttachmentDto>(getAttachToTrackedOrderUrl(token),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getAttachToTrackedOrderMutationKey = () => ['attachToTrackedOrder'] as const;

export const getAttachToTrackedOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof attachToTrackedOrder>>, TError,AttachToTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof attachToTrackedOrder>>, TError,AttachToTrackedOrderMutationVariables, TContext> => {

const mutationKey = getAttachToTrackedOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof attachToTrackedOrder>>, AttachToTrackedOrderMutationVariables> = (props) => {
          const {token,data} = props ?? {};

          return  attachToTrackedOrder(token,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type AttachToTrackedOrderMutationResult = NonNullable<Awaited<ReturnType<typeof attachToTrackedOrder>>>
    export type AttachToTrackedOrderMutationBody = NewAttachmentDto
    export type AttachToTrackedOrderMutationError = ErrorType<ErrorDto>
    export type AttachToTrackedOrderMutationVariables = {token: string;data: NewAttachmentDto}

    /**
 * Caller: anyone.
 * @summary Attach a file by the order’s private link
 */
export const useAttachToTrackedOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof attachToTrackedOrder>>, TError,AttachToTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof attachToTrackedOrder>>,
        TError,
        AttachToTrackedOrderMutationVariables,
        TContext
      > => {
      return useMutation(getAttachToTrackedOrderMutationOptions(options), queryClient);
    }
    export const getCancelTrackedOrderUrl = (token: string,) => {




  return `/api/order-links/${token}/cancel/`
}

/**
 * Only while it is pending.
 *
 * Caller: anyone.
 * @summary Cancel an order by its private link
 */
export const cancelTrackedOrder = async (token: string, options?: Parameters<typeof http>[1]): Promise<TrackedOrderDto> => {

  return http<TrackedOrderDto>(getCancelTrackedOrderUrl(token),
  {
    ...options,
    method: 'POST'


  }
);}





export const getCancelTrackedOrderMutationKey = () => ['cancelTrackedOrder'] as const;

export const getCancelTrackedOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelTrackedOrder>>, TError,CancelTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof cancelTrackedOrder>>, TError,CancelTrackedOrderMutationVariables, TContext> => {

const mutationKey = getCancelTrackedOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof cancelTrackedOrder>>, CancelTrackedOrderMutationVariables> = (props) => {
          const {token} = props ?? {};

          return  cancelTrackedOrder(token,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CancelTrackedOrderMutationResult = NonNullable<Awaited<ReturnType<typeof cancelTrackedOrder>>>

    export type CancelTrackedOrderMutationError = ErrorType<ErrorDto>
    export type CancelTrackedOrderMutationVariables = {token: string}

    /**
 * Only while it is pending.
 *
 * Caller: anyone.
 * @summary Cancel an order by its private link
 */
export const useCancelTrackedOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof cancelTrackedOrder>>, TError,CancelTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof cancelTrackedOrder>>,
        TError,
        CancelTrackedOrderMutationVariables,
        TContext
      > => {
      return useMutation(getCancelTrackedOrderMutationOptions(options), queryClient);
    }
    export const getWriteOnTrackedOrderUrl = (token: string,) => {




  return `/api/order-links/${token}/messages/`
}

/**
 * Caller: anyone.
 * @summary Write to the service team by the order’s private link
 */
export const writeOnTrackedOrder = async (token: string,
    newMessageDto: NewMessageDto, options?: Parameters<typeof http>[1]): Promise<OutsideMessageDto> => {

  return http<OutsideMessageDto>(getWriteOnTrackedOrderUrl(token),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(newMessageDto)
  }
);}





export const getWriteOnTrackedOrderMutationKey = () => ['writeOnTrackedOrder'] as const;

export const getWriteOnTrackedOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof writeOnTrackedOrder>>, TError,WriteOnTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof writeOnTrackedOrder>>, TError,WriteOnTrackedOrderMutationVariables, TContext> => {

const mutationKey = getWriteOnTrackedOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof writeOnTrackedOrder>>, WriteOnTrackedOrderMutationVariables> = (props) => {
          const {token,data} = props ?? {};

          return  writeOnTrackedOrder(token,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type WriteOnTrackedOrderMutationResult = NonNullable<Awaited<ReturnType<typeof writeOnTrackedOrder>>>
    export type WriteOnTrackedOrderMutationBody = NewMessageDto
    export type WriteOnTrackedOrderMutationError = ErrorType<ErrorDto>
    export type WriteOnTrackedOrderMutationVariables = {token: string;data: NewMessageDto}

    /**
 * Caller: anyone.
 * @summary Write to the service team by the order’s private link
 */
export const useWriteOnTrackedOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof writeOnTrackedOrder>>, TError,WriteOnTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof writeOnTrackedOrder>>,
        TError,
        WriteOnTrackedOrderMutationVariables,
        TContext
      > => {
      return useMutation(getWriteOnTrackedOrderMutationOptions(options), queryClient);
    }
    export const getRateTrackedOrderUrl = (token: string,) => {




  return `/api/order-links/${token}/rate/`
}

/**
 * Caller: anyone.
 * @summary Rate the service by the order’s private link, once
 */
export const rateTrackedOrder = async (token: string,
    ratingDto: RatingDto, options?: Parameters<typeof http>[1]): Promise<TrackedOrderDto> => {

  return http<TrackedOrderDto>(getRateTrackedOrderUrl(token),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(ratingDto)
  }
);}





export const getRateTrackedOrderMutationKey = () => ['rateTrackedOrder'] as const;

export const getRateTrackedOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rateTrackedOrder>>, TError,RateTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof rateTrackedOrder>>, TError,RateTrackedOrderMutationVariables, TContext> => {

const mutationKey = getRateTrackedOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof rateTrackedOrder>>, RateTrackedOrderMutationVariables> = (props) => {
          const {token,data} = props ?? {};

          return  rateTrackedOrder(token,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RateTrackedOrderMutationResult = NonNullable<Awaited<ReturnType<typeof rateTrackedOrder>>>
    export type RateTrackedOrderMutationBody = RatingDto
    export type RateTrackedOrderMutationError = ErrorType<ErrorDto>
    export type RateTrackedOrderMutationVariables = {token: string;data: RatingDto}

    /**
 * Caller: anyone.
 * @summary Rate the service by the order’s private link, once
 */
export const useRateTrackedOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof rateTrackedOrder>>, TError,RateTrackedOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof rateTrackedOrder>>,
        TError,
        RateTrackedOrderMutationVariables,
        TContext
      > => {
      return useMutation(getRateTrackedOrderMutationOptions(options), queryClient);
    }
