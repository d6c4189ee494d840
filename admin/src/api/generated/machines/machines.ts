/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
import {
  useMutation
} from '@tanstack/react-query';
import type {
  MutationFunction,
  QueryClient,
  UseMutationOptions,
  UseMutationResult
} from '@tanstack/react-query';

import type {
  ErrorDto,
  HeartbeatDto,
  HeartbeatReplyDto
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
