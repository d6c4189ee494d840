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
  AuthenticatorDto,
  ErrorDto,
  OwnPasswordDto,
  RecoveryCodesDto,
  TurnOnTwoStepDto,
  TwoStepStateDto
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

export const getGetTwoStepUrl = () => {




  return `/api/auth/two_step/`
}

/**
 * Caller: any member of staff.
 * @summary Read whether your two-step login is on
 */
export const getTwoStep = async ( options?: Parameters<typeof http>[1]): Promise<TwoStepStateDto> => {

  return http<TwoStepStateDto>(getGetTwoStepUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetTwoStepQueryKey = () => {
    return [
    `/api/auth/two_step/`
    ] as const;
    }


export const getGetTwoStepQueryOptions = <TData = Awaited<ReturnType<typeof getTwoStep>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTwoStep>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetTwoStepQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getTwoStep>>> = ({ signal }) => getTwoStep({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getTwoStep>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetTwoStepQueryResult = NonNullable<Awaited<ReturnType<typeof getTwoStep>>>
export type GetTwoStepQueryError = ErrorType<ErrorDto>


/**
 * Caller: any member of staff.
 * @summary Read whether your two-step login is on
 */
export function useGetTwoStep<TData = Awaited<ReturnType<typeof getTwoStep>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTwoStep>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getTwoStep>>,
          TError,
          Awaited<ReturnType<typeof getTwoStep>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary Read whether your two-step login is on
 */
export function useGetTwoStep<TData = Awaited<ReturnType<typeof getTwoStep>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTwoStep>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getTwoStep>>,
          TError,
          Awaited<ReturnType<typeof getTwoStep>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary Read whether your two-step login is on
 */
export function useGetTwoStep<TData = Awaited<ReturnType<typeof getTwoStep>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTwoStep>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary Read whether your two-step login is on
 */
export function useGetTwoStep<TData = Awaited<ReturnType<typeof getTwoStep>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getTwoStep>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetTwoStepQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getRenewRecoveryCodesUrl = () => {




  return `/api/auth/two_step/new_recovery_codes/`
}

/**
 * Caller: any member of staff.
 * @summary Replace your recovery codes
 */
export const renewRecoveryCodes = async (ownPasswordDto: OwnPasswordDto, options?: Parameters<typeof http>[1]): Promise<RecoveryCodesDto> => {

  return http<RecoveryCodesDto>(getRenewRecoveryCodesUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(ownPasswordDto)
  }
);}





export const getRenewRecoveryCodesMutationKey = () => ['renewRecoveryCodes'] as const;

export const getRenewRecoveryCodesMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewRecoveryCodes>>, TError,RenewRecoveryCodesMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof renewRecoveryCodes>>, TError,RenewRecoveryCodesMutationVariables, TContext> => {

const mutationKey = getRenewRecoveryCodesMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof renewRecoveryCodes>>, RenewRecoveryCodesMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  renewRecoveryCodes(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RenewRecoveryCodesMutationResult = NonNullable<Awaited<ReturnType<typeof renewRecoveryCodes>>>
    export type RenewRecoveryCodesMutationBody = OwnPasswordDto
    export type RenewRecoveryCodesMutationError = ErrorType<ErrorDto>
    export type RenewRecoveryCodesMutationVariables = {data: OwnPasswordDto}

    /**
 * Caller: any member of staff.
 * @summary Replace your recovery codes
 */
export const useRenewRecoveryCodes = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewRecoveryCodes>>, TError,RenewRecoveryCodesMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof renewRecoveryCodes>>,
        TError,
        RenewRecoveryCodesMutationVariables,
        TContext
      > => {
      return useMutation(getRenewRecoveryCodesMutationOptions(options), queryClient);
    }
    export const getNewTwoStepSecretUrl = () => {




  return `/api/auth/two_step/new_secret/`
}

/**
 * It changes nothing until it is sent to `turn_on`.
 *
 * Caller: any member of staff.
 * @summary Get a secret for an authenticator
 */
export const newTwoStepSecret = async ( options?: Parameters<typeof http>[1]): Promise<AuthenticatorDto> => {

  return http<AuthenticatorDto>(getNewTwoStepSecretUrl(),
  {
    ...options,
    method: 'POST'


  }
);}





export const getNewTwoStepSecretMutationKey = () => ['newTwoStepSecret'] as const;

export const getNewTwoStepSecretMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof newTwoStepSecret>>, TError,void, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof newTwoStepSecret>>, TError,void, TContext> => {

const mutationKey = getNewTwoStepSecretMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof newTwoStepSecret>>, void> = () => {


          return  newTwoStepSecret(requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type NewTwoStepSecretMutationResult = NonNullable<Awaited<ReturnType<typeof newTwoStepSecret>>>

    export type NewTwoStepSecretMutationError = ErrorType<ErrorDto>


    /**
 * It changes nothing until it is sent to `turn_on`.
 *
 * Caller: any member of staff.
 * @summary Get a secret for an authenticator
 */
export const useNewTwoStepSecret = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof newTwoStepSecret>>, TError,void, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof newTwoStepSecret>>,
        TError,
        void,
        TContext
      > => {
      return useMutation(getNewTwoStepSecretMutationOptions(options), queryClient);
    }
    export const getTurnOffTwoStepUrl = () => {




  return `/api/auth/two_step/turn_off/`
}

/**
 * Caller: any member of staff.
 * @summary Turn off two-step login
 */
export const turnOffTwoStep = async (ownPasswordDto: OwnPasswordDto, options?: Parameters<typeof http>[1]): Promise<TwoStepStateDto> => {

  return http<TwoStepStateDto>(getTurnOffTwoStepUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(ownPasswordDto)
  }
);}





export const getTurnOffTwoStepMutationKey = () => ['turnOffTwoStep'] as const;

export const getTurnOffTwoStepMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof turnOffTwoStep>>, TError,TurnOffTwoStepMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof turnOffTwoStep>>, TError,TurnOffTwoStepMutationVariables, TContext> => {

const mutationKey = getTurnOffTwoStepMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof turnOffTwoStep>>, TurnOffTwoStepMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  turnOffTwoStep(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type TurnOffTwoStepMutationResult = NonNullable<Awaited<ReturnType<typeof turnOffTwoStep>>>
    export type TurnOffTwoStepMutationBody = OwnPasswordDto
    export type TurnOffTwoStepMutationError = ErrorType<ErrorDto>
    export type TurnOffTwoStepMutationVariables = {data: OwnPasswordDto}

    /**
 * Caller: any member of staff.
 * @summary Turn off two-step login
 */
export const useTurnOffTwoStep = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof turnOffTwoStep>>, TError,TurnOffTwoStepMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof turnOffTwoStep>>,
        TError,
        TurnOffTwoStepMutationVariables,
        TContext
      > => {
      return useMutation(getTurnOffTwoStepMutationOptions(options), queryClient);
    }
    export const getTurnOnTwoStepUrl = () => {




  return `/api/auth/two_step/turn_on/`
}

/**
 * Ends your other logins. API tokens go on working.
 *
 * Caller: any member of staff.
 * @summary Turn on two-step login
 */
export const turnOnTwoStep = async (turnOnTwoStepDto: TurnOnTwoStepDto, options?: Parameters<typeof http>[1]): Promise<RecoveryCodesDto> => {

  return http<RecoveryCodesDto>(getTurnOnTwoStepUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(turnOnTwoStepDto)
  }
);}





export const getTurnOnTwoStepMutationKey = () => ['turnOnTwoStep'] as const;

export const getTurnOnTwoStepMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof turnOnTwoStep>>, TError,TurnOnTwoStepMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof turnOnTwoStep>>, TError,TurnOnTwoStepMutationVariables, TContext> => {

const mutationKey = getTurnOnTwoStepMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof turnOnTwoStep>>, TurnOnTwoStepMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  turnOnTwoStep(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type TurnOnTwoStepMutationResult = NonNullable<Awaited<ReturnType<typeof turnOnTwoStep>>>
    export type TurnOnTwoStepMutationBody = TurnOnTwoStepDto
    export type TurnOnTwoStepMutationError = ErrorType<ErrorDto>
    export type TurnOnTwoStepMutationVariables = {data: TurnOnTwoStepDto}

    /**
 * Ends your other logins. API tokens go on working.
 *
 * Caller: any member of staff.
 * @summary Turn on two-step login
 */
export const useTurnOnTwoStep = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof turnOnTwoStep>>, TError,TurnOnTwoStepMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof turnOnTwoStep>>,
        TError,
        TurnOnTwoStepMutationVariables,
        TContext
      > => {
      return useMutation(getTurnOnTwoStepMutationOptions(options), queryClient);
    }
    export const getClearUserTwoStepUrl = (id: number,) => {




  return `/api/users/${id}/clear_two_step/`
}

/**
 * Caller: a superuser.
 * @summary Turn off two-step login for someone who has lost their phone
 */
export const clearUserTwoStep = async (id: number, options?: Parameters<typeof http>[1]): Promise<TwoStepStateDto> => {

  return http<TwoStepStateDto>(getClearUserTwoStepUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getClearUserTwoStepMutationKey = () => ['clearUserTwoStep'] as const;

export const getClearUserTwoStepMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof clearUserTwoStep>>, TError,ClearUserTwoStepMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof clearUserTwoStep>>, TError,ClearUserTwoStepMutationVariables, TContext> => {

const mutationKey = getClearUserTwoStepMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof clearUserTwoStep>>, ClearUserTwoStepMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  clearUserTwoStep(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ClearUserTwoStepMutationResult = NonNullable<Awaited<ReturnType<typeof clearUserTwoStep>>>

    export type ClearUserTwoStepMutationError = ErrorType<ErrorDto>
    export type ClearUserTwoStepMutationVariables = {id: number}

    /**
 * Caller: a superuser.
 * @summary Turn off two-step login for someone who has lost their phone
 */
export const useClearUserTwoStep = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof clearUserTwoStep>>, TError,ClearUserTwoStepMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof clearUserTwoStep>>,
        TError,
        ClearUserTwoStepMutationVariables,
        TContext
      > => {
      return useMutation(getClearUserTwoStepMutationOptions(options), queryClient);
    }
    export const getGetUserTwoStepUrl = (id: number,) => {




  return `/api/users/${id}/two_step/`
}

/**
 * Caller: a superuser.
 * @summary Read whether someone’s two-step login is on
 */
export const getUserTwoStep = async (id: number, options?: Parameters<typeof http>[1]): Promise<TwoStepStateDto> => {

  return http<TwoStepStateDto>(getGetUserTwoStepUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetUserTwoStepQueryKey = (id: number,) => {
    return [
    `/api/users/${id}/two_step/`
    ] as const;
    }


export const getGetUserTwoStepQueryOptions = <TData = Awaited<ReturnType<typeof getUserTwoStep>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserTwoStep>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetUserTwoStepQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getUserTwoStep>>> = ({ signal }) => getUserTwoStep(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getUserTwoStep>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetUserTwoStepQueryResult = NonNullable<Awaited<ReturnType<typeof getUserTwoStep>>>
export type GetUserTwoStepQueryError = ErrorType<ErrorDto>


/**
 * Caller: a superuser.
 * @summary Read whether someone’s two-step login is on
 */
export function useGetUserTwoStep<TData = Awaited<ReturnType<typeof getUserTwoStep>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserTwoStep>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getUserTwoStep>>,
          TError,
          Awaited<ReturnType<typeof getUserTwoStep>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary Read whether someone’s two-step login is on
 */
export function useGetUserTwoStep<TData = Awaited<ReturnType<typeof getUserTwoStep>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserTwoStep>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getUserTwoStep>>,
          TError,
          Awaited<ReturnType<typeof getUserTwoStep>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary Read whether someone’s two-step login is on
 */
export function useGetUserTwoStep<TData = Awaited<ReturnType<typeof getUserTwoStep>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserTwoStep>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary Read whether someone’s two-step login is on
 */
export function useGetUserTwoStep<TData = Awaited<ReturnType<typeof getUserTwoStep>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getUserTwoStep>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetUserTwoStepQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






