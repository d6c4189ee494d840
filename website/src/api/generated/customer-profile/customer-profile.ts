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
  CustomerProfileDto,
  ErrorDto,
  ResetAuthCodeDto,
  UpdateCustomerProfileDto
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


export const getUpdateCustomerProfileUrl = (id: number,) => {




  return `/api/cust-profile/${id}/`
}

/**
 * Only staff can change the phone number.
 *
 * Caller: a customer.
 * @summary Change one’s own profile
 */
export const updateCustomerProfile = async (id: number,
    updateCustomerProfileDto: UpdateCustomerProfileDto, options?: Parameters<typeof http>[1]): Promise<CustomerProfileDto> => {

  return http<CustomerProfileDto>(getUpdateCustomerProfileUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateCustomerProfileDto)
  }
);}





export const getUpdateCustomerProfileMutationKey = () => ['updateCustomerProfile'] as const;

export const getUpdateCustomerProfileMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCustomerProfile>>, TError,UpdateCustomerProfileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateCustomerProfile>>, TError,UpdateCustomerProfileMutationVariables, TContext> => {

const mutationKey = getUpdateCustomerProfileMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateCustomerProfile>>, UpdateCustomerProfileMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateCustomerProfile(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateCustomerProfileMutationResult = NonNullable<Awaited<ReturnType<typeof updateCustomerProfile>>>
    export type UpdateCustomerProfileMutationBody = UpdateCustomerProfileDto
    export type UpdateCustomerProfileMutationError = ErrorType<ErrorDto>
    export type UpdateCustomerProfileMutationVariables = {id: number;data: UpdateCustomerProfileDto}

    /**
 * Only staff can change the phone number.
 *
 * Caller: a customer.
 * @summary Change one’s own profile
 */
export const useUpdateCustomerProfile = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCustomerProfile>>, TError,UpdateCustomerProfileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateCustomerProfile>>,
        TError,
        UpdateCustomerProfileMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateCustomerProfileMutationOptions(options), queryClient);
    }
    export const getResetAuthCodeUrl = (id: number,) => {




  return `/api/cust-profile/${id}/reset_auth_code/`
}

/**
 * Ends the customer’s other sessions. A wrong old code counts as a guess, as it does at login.
 *
 * Caller: a customer.
 * @summary Set a new auth code
 */
export const resetAuthCode = async (id: number,
    resetAuthCodeDto: ResetAuthCodeDto, options?: Parameters<typeof http>[1]): Promise<CustomerProfileDto> => {

  return http<CustomerProfileDto>(getResetAuthCodeUrl(id),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(resetAuthCodeDto)
  }
);}





export const getResetAuthCodeMutationKey = () => ['resetAuthCode'] as const;

export const getResetAuthCodeMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof resetAuthCode>>, TError,ResetAuthCodeMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof resetAuthCode>>, TError,ResetAuthCodeMutationVariables, TContext> => {

const mutationKey = getResetAuthCodeMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof resetAuthCode>>, ResetAuthCodeMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  resetAuthCode(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ResetAuthCodeMutationResult = NonNullable<Awaited<ReturnType<typeof resetAuthCode>>>
    export type ResetAuthCodeMutationBody = ResetAuthCodeDto
    export type ResetAuthCodeMutationError = ErrorType<ErrorDto>
    export type ResetAuthCodeMutationVariables = {id: number;data: ResetAuthCodeDto}

    /**
 * Ends the customer’s other sessions. A wrong old code counts as a guess, as it does at login.
 *
 * Caller: a customer.
 * @summary Set a new auth code
 */
export const useResetAuthCode = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof resetAuthCode>>, TError,ResetAuthCodeMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof resetAuthCode>>,
        TError,
        ResetAuthCodeMutationVariables,
        TContext
      > => {
      return useMutation(getResetAuthCodeMutationOptions(options), queryClient);
    }
    export const getUnbindWechatUrl = (id: number,) => {




  return `/api/cust-profile/${id}/unbind_wechat/`
}

/**
 * Ends the customer’s other sessions.
 *
 * Caller: a customer.
 * @summary Unbind every WeChat account
 */
export const unbindWechat = async (id: number, options?: Parameters<typeof http>[1]): Promise<CustomerProfileDto> => {

  return http<CustomerProfileDto>(getUnbindWechatUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getUnbindWechatMutationKey = () => ['unbindWechat'] as const;

export const getUnbindWechatMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unbindWechat>>, TError,UnbindWechatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof unbindWechat>>, TError,UnbindWechatMutationVariables, TContext> => {

const mutationKey = getUnbindWechatMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof unbindWechat>>, UnbindWechatMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  unbindWechat(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UnbindWechatMutationResult = NonNullable<Awaited<ReturnType<typeof unbindWechat>>>

    export type UnbindWechatMutationError = ErrorType<ErrorDto>
    export type UnbindWechatMutationVariables = {id: number}

    /**
 * Ends the customer’s other sessions.
 *
 * Caller: a customer.
 * @summary Unbind every WeChat account
 */
export const useUnbindWechat = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unbindWechat>>, TError,UnbindWechatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof unbindWechat>>,
        TError,
        UnbindWechatMutationVariables,
        TContext
      > => {
      return useMutation(getUnbindWechatMutationOptions(options), queryClient);
    }
