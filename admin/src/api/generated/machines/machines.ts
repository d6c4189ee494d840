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
  ErrorDto,
  HeartbeatDto,
  HeartbeatReplyDto,
  UpdateCheckDto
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

export const getCheckForUpdateUrl = () => {




  return `/api/devices/check_update/`
}

/**
 * Check the download against `sha256`.
 *
 * Caller: an activated machine.
 * @summary Find the newest file of the machine’s software
 */
export const checkForUpdate = async ( options?: Parameters<typeof http>[1]): Promise<UpdateCheckDto> => {

  return http<UpdateCheckDto>(getCheckForUpdateUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getCheckForUpdateQueryKey = () => {
    return [
    `/api/devices/check_update/`
    ] as const;
    }


export const getCheckForUpdateQueryOptions = <TData = Awaited<ReturnType<typeof checkForUpdate>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkForUpdate>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCheckForUpdateQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof checkForUpdate>>> = ({ signal }) => checkForUpdate({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof checkForUpdate>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CheckForUpdateQueryResult = NonNullable<Awaited<ReturnType<typeof checkForUpdate>>>
export type CheckForUpdateQueryError = ErrorType<ErrorDto>


/**
 * Check the download against `sha256`.
 *
 * Caller: an activated machine.
 * @summary Find the newest file of the machine’s software
 */
export function useCheckForUpdate<TData = Awaited<ReturnType<typeof checkForUpdate>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkForUpdate>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkForUpdate>>,
          TError,
          Awaited<ReturnType<typeof checkForUpdate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Check the download against `sha256`.
 *
 * Caller: an activated machine.
 * @summary Find the newest file of the machine’s software
 */
export function useCheckForUpdate<TData = Awaited<ReturnType<typeof checkForUpdate>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkForUpdate>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof checkForUpdate>>,
          TError,
          Awaited<ReturnType<typeof checkForUpdate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Check the download against `sha256`.
 *
 * Caller: an activated machine.
 * @summary Find the newest file of the machine’s software
 */
export function useCheckForUpdate<TData = Awaited<ReturnType<typeof checkForUpdate>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkForUpdate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Check the download against `sha256`.
 *
 * Caller: an activated machine.
 * @summary Find the newest file of the machine’s software
 */
export function useCheckForUpdate<TData = Awaited<ReturnType<typeof checkForUpdate>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof checkForUpdate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCheckForUpdateQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getSendHeartbeatUrl = () => {




  return `/api/devices/upload_info/`
}

/**
 * A serial that is left out stays as it was. Null says that the part is gone.
 *
 * Caller: an activated machine.
 * @summary Send a heartbeat, with the hardware serials
 */
export const sendHeartbeat = async (heartbeatDto: HeartbeatDto, options?: Parameters<typeof http>[1]): Promise<HeartbeatReplyDto> => {

  return http<HeartbeatReplyDto>(getSendHeartbeatUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(heartbeatDto)
  }
);}





export const getSendHeartbeatMutationKey = () => ['sendHeartbeat'] as const;

export const getSendHeartbeatMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendHeartbeat>>, TError,SendHeartbeatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof sendHeartbeat>>, TError,SendHeartbeatMutationVariables, TContext> => {

const mutationKey = getSendHeartbeatMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof sendHeartbeat>>, SendHeartbeatMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  sendHeartbeat(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type SendHeartbeatMutationResult = NonNullable<Awaited<ReturnType<typeof sendHeartbeat>>>
    export type SendHeartbeatMutationBody = HeartbeatDto
    export type SendHeartbeatMutationError = ErrorType<ErrorDto>
    export type SendHeartbeatMutationVariables = {data: HeartbeatDto}

    /**
 * A serial that is left out stays as it was. Null says that the part is gone.
 *
 * Caller: an activated machine.
 * @summary Send a heartbeat, with the hardware serials
 */
export const useSendHeartbeat = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof sendHeartbeat>>, TError,SendHeartbeatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof sendHeartbeat>>,
        TError,
        SendHeartbeatMutationVariables,
        TContext
      > => {
      return useMutation(getSendHeartbeatMutationOptions(options), queryClient);
    }
