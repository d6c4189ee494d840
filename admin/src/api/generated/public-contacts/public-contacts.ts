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
  ContactRequestDto,
  CreateContactRequestDto,
  ErrorDto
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


export const getCreateContactRequestUrl = () => {




  return `/api/contact-requests/`
}

/**
 * Caller: anyone.
 * @summary Ask to be contacted
 */
export const createContactRequest = async (createContactRequestDto: CreateContactRequestDto, options?: Parameters<typeof http>[1]): Promise<ContactRequestDto> => {

  return http<ContactRequestDto>(getCreateContactRequestUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createContactRequestDto)
  }
);}





export const getCreateContactRequestMutationKey = () => ['createContactRequest'] as const;

export const getCreateContactRequestMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createContactRequest>>, TError,CreateContactRequestMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createContactRequest>>, TError,CreateContactRequestMutationVariables, TContext> => {

const mutationKey = getCreateContactRequestMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createContactRequest>>, CreateContactRequestMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createContactRequest(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateContactRequestMutationResult = NonNullable<Awaited<ReturnType<typeof createContactRequest>>>
    export type CreateContactRequestMutationBody = CreateContactRequestDto
    export type CreateContactRequestMutationError = ErrorType<ErrorDto>
    export type CreateContactRequestMutationVariables = {data: CreateContactRequestDto}

    /**
 * Caller: anyone.
 * @summary Ask to be contacted
 */
export const useCreateContactRequest = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createContactRequest>>, TError,CreateContactRequestMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createContactRequest>>,
        TError,
        CreateContactRequestMutationVariables,
        TContext
      > => {
      return useMutation(getCreateContactRequestMutationOptions(options), queryClient);
    }
