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
  CustomerLoginDto,
  CustomerLoginStateDto,
  DoneDto,
  ErrorDto,
  FinishWechatLoginParams,
  StartWechatLoginParams,
  WechatBindDto,
  WechatLoginDto,
  WechatOptionsDto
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

export const getLogInCustomerUrl = () => {




  return `/api/customer-auth/login/`
}

/**
 * Like the WeChat logins, it gives a token for 90 days and also sets the portal’s cookies.
 *
 * Caller: anyone.
 * @summary Log in as a customer, by phone and auth code
 */
export const logInCustomer = async (customerLoginDto: CustomerLoginDto, options?: Parameters<typeof http>[1]): Promise<CustomerLoginStateDto> => {

  return http<CustomerLoginStateDto>(getLogInCustomerUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(customerLoginDto)
  }
);}





export const getLogInCustomerMutationKey = () => ['logInCustomer'] as const;

export const getLogInCustomerMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logInCustomer>>, TError,LogInCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof logInCustomer>>, TError,LogInCustomerMutationVariables, TContext> => {

const mutationKey = getLogInCustomerMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof logInCustomer>>, LogInCustomerMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  logInCustomer(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type LogInCustomerMutationResult = NonNullable<Awaited<ReturnType<typeof logInCustomer>>>
    export type LogInCustomerMutationBody = CustomerLoginDto
    export type LogInCustomerMutationError = ErrorType<ErrorDto>
    export type LogInCustomerMutationVariables = {data: CustomerLoginDto}

    /**
 * Like the WeChat logins, it gives a token for 90 days and also sets the portal’s cookies.
 *
 * Caller: anyone.
 * @summary Log in as a customer, by phone and auth code
 */
export const useLogInCustomer = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logInCustomer>>, TError,LogInCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof logInCustomer>>,
        TError,
        LogInCustomerMutationVariables,
        TContext
      > => {
      return useMutation(getLogInCustomerMutationOptions(options), queryClient);
    }
    export const getGetCustomerLoginStateUrl = () => {




  return `/api/customer-auth/login_state/`
}

/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export const getCustomerLoginState = async ( options?: Parameters<typeof http>[1]): Promise<CustomerLoginStateDto> => {

  return http<CustomerLoginStateDto>(getGetCustomerLoginStateUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetCustomerLoginStateQueryKey = () => {
    return [
    `/api/customer-auth/login_state/`
    ] as const;
    }


export const getGetCustomerLoginStateQueryOptions = <TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCustomerLoginStateQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCustomerLoginState>>> = ({ signal }) => getCustomerLoginState({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCustomerLoginStateQueryResult = NonNullable<Awaited<ReturnType<typeof getCustomerLoginState>>>
export type GetCustomerLoginStateQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginState<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomerLoginState>>,
          TError,
          Awaited<ReturnType<typeof getCustomerLoginState>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginState<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomerLoginState>>,
          TError,
          Awaited<ReturnType<typeof getCustomerLoginState>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginState<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginState<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCustomerLoginStateQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetCustomerLoginStateSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCustomerLoginStateQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCustomerLoginState>>> = ({ signal }) => getCustomerLoginState({ signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetCustomerLoginStateSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getCustomerLoginState>>>
export type GetCustomerLoginStateSuspenseQueryError = ErrorType<ErrorDto>


/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginStateSuspense<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginStateSuspense<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginStateSuspense<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a customer.
 * @summary Read which customer is logged in
 */
export function useGetCustomerLoginStateSuspense<TData = Awaited<ReturnType<typeof getCustomerLoginState>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getCustomerLoginState>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCustomerLoginStateSuspenseQueryOptions(options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getLogOutCustomerUrl = () => {




  return `/api/customer-auth/logout/`
}

/**
 * Caller: a customer.
 * @summary Log out as a customer
 */
export const logOutCustomer = async ( options?: Parameters<typeof http>[1]): Promise<DoneDto> => {

  return http<DoneDto>(getLogOutCustomerUrl(),
  {
    ...options,
    method: 'POST'


  }
);}





export const getLogOutCustomerMutationKey = () => ['logOutCustomer'] as const;

export const getLogOutCustomerMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logOutCustomer>>, TError,void, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof logOutCustomer>>, TError,void, TContext> => {

const mutationKey = getLogOutCustomerMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof logOutCustomer>>, void> = () => {


          return  logOutCustomer(requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type LogOutCustomerMutationResult = NonNullable<Awaited<ReturnType<typeof logOutCustomer>>>

    export type LogOutCustomerMutationError = ErrorType<ErrorDto>


    /**
 * Caller: a customer.
 * @summary Log out as a customer
 */
export const useLogOutCustomer = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logOutCustomer>>, TError,void, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof logOutCustomer>>,
        TError,
        void,
        TContext
      > => {
      return useMutation(getLogOutCustomerMutationOptions(options), queryClient);
    }
    export const getBindWechatUrl = () => {




  return `/api/customer-auth/wechat_bind/`
}

/**
 * Caller: anyone.
 * @summary Bind a WeChat account to a customer, and log in
 */
export const bindWechat = async (wechatBindDto: WechatBindDto, options?: Parameters<typeof http>[1]): Promise<CustomerLoginStateDto> => {

  return http<CustomerLoginStateDto>(getBindWechatUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(wechatBindDto)
  }
);}





export const getBindWechatMutationKey = () => ['bindWechat'] as const;

export const getBindWechatMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof bindWechat>>, TError,BindWechatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof bindWechat>>, TError,BindWechatMutationVariables, TContext> => {

const mutationKey = getBindWechatMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof bindWechat>>, BindWechatMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  bindWechat(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type BindWechatMutationResult = NonNullable<Awaited<ReturnType<typeof bindWechat>>>
    export type BindWechatMutationBody = WechatBindDto
    export type BindWechatMutationError = ErrorType<ErrorDto>
    export type BindWechatMutationVariables = {data: WechatBindDto}

    /**
 * Caller: anyone.
 * @summary Bind a WeChat account to a customer, and log in
 */
export const useBindWechat = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof bindWechat>>, TError,BindWechatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof bindWechat>>,
        TError,
        BindWechatMutationVariables,
        TContext
      > => {
      return useMutation(getBindWechatMutationOptions(options), queryClient);
    }
    export const getFinishWechatLoginUrl = (params?: FinishWechatLoginParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/customer-auth/wechat_callback/?${stringifiedParams}` : `/api/customer-auth/wechat_callback/`
}

/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export const finishWechatLogin = async (params?: FinishWechatLoginParams, options?: Parameters<typeof http>[1]): Promise<unknown> => {

  return http<unknown>(getFinishWechatLoginUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getFinishWechatLoginQueryKey = (params?: FinishWechatLoginParams,) => {
    return [
    `/api/customer-auth/wechat_callback/`, ...(params ? [params] : [])
    ] as const;
    }


export const getFinishWechatLoginQueryOptions = <TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(params?: FinishWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getFinishWechatLoginQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof finishWechatLogin>>> = ({ signal }) => finishWechatLogin(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type FinishWechatLoginQueryResult = NonNullable<Awaited<ReturnType<typeof finishWechatLogin>>>
export type FinishWechatLoginQueryError = ErrorType<void | ErrorDto>


/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLogin<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: undefined |  FinishWechatLoginParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof finishWechatLogin>>,
          TError,
          Awaited<ReturnType<typeof finishWechatLogin>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLogin<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params?: FinishWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof finishWechatLogin>>,
          TError,
          Awaited<ReturnType<typeof finishWechatLogin>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLogin<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params?: FinishWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLogin<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params?: FinishWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getFinishWechatLoginQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getFinishWechatLoginSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(params?: FinishWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getFinishWechatLoginQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof finishWechatLogin>>> = ({ signal }) => finishWechatLogin(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type FinishWechatLoginSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof finishWechatLogin>>>
export type FinishWechatLoginSuspenseQueryError = ErrorType<void | ErrorDto>


/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLoginSuspense<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: undefined |  FinishWechatLoginParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLoginSuspense<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params?: FinishWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLoginSuspense<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params?: FinishWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Take a browser back from WeChat
 */
export function useFinishWechatLoginSuspense<TData = Awaited<ReturnType<typeof finishWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params?: FinishWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof finishWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getFinishWechatLoginSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getLogInByWechatUrl = () => {




  return `/api/customer-auth/wechat_login/`
}

/**
 * A phone number that WeChat verified finds or creates the customer. Without one, a person who is not bound yet gets 409 with a `binding_ticket` for `wechat_bind`.
 *
 * Caller: anyone.
 * @summary Log in as a customer, by WeChat
 */
export const logInByWechat = async (wechatLoginDto: WechatLoginDto, options?: Parameters<typeof http>[1]): Promise<CustomerLoginStateDto> => {

  return http<CustomerLoginStateDto>(getLogInByWechatUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(wechatLoginDto)
  }
);}





export const getLogInByWechatMutationKey = () => ['logInByWechat'] as const;

export const getLogInByWechatMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logInByWechat>>, TError,LogInByWechatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof logInByWechat>>, TError,LogInByWechatMutationVariables, TContext> => {

const mutationKey = getLogInByWechatMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof logInByWechat>>, LogInByWechatMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  logInByWechat(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type LogInByWechatMutationResult = NonNullable<Awaited<ReturnType<typeof logInByWechat>>>
    export type LogInByWechatMutationBody = WechatLoginDto
    export type LogInByWechatMutationError = ErrorType<ErrorDto>
    export type LogInByWechatMutationVariables = {data: WechatLoginDto}

    /**
 * A phone number that WeChat verified finds or creates the customer. Without one, a person who is not bound yet gets 409 with a `binding_ticket` for `wechat_bind`.
 *
 * Caller: anyone.
 * @summary Log in as a customer, by WeChat
 */
export const useLogInByWechat = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof logInByWechat>>, TError,LogInByWechatMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof logInByWechat>>,
        TError,
        LogInByWechatMutationVariables,
        TContext
      > => {
      return useMutation(getLogInByWechatMutationOptions(options), queryClient);
    }
    export const getGetWechatOptionsUrl = () => {




  return `/api/customer-auth/wechat_options/`
}

/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export const getWechatOptions = async ( options?: Parameters<typeof http>[1]): Promise<WechatOptionsDto> => {

  return http<WechatOptionsDto>(getGetWechatOptionsUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetWechatOptionsQueryKey = () => {
    return [
    `/api/customer-auth/wechat_options/`
    ] as const;
    }


export const getGetWechatOptionsQueryOptions = <TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetWechatOptionsQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getWechatOptions>>> = ({ signal }) => getWechatOptions({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetWechatOptionsQueryResult = NonNullable<Awaited<ReturnType<typeof getWechatOptions>>>
export type GetWechatOptionsQueryError = ErrorType<unknown>


/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptions<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getWechatOptions>>,
          TError,
          Awaited<ReturnType<typeof getWechatOptions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptions<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getWechatOptions>>,
          TError,
          Awaited<ReturnType<typeof getWechatOptions>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptions<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptions<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetWechatOptionsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetWechatOptionsSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>( options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetWechatOptionsQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getWechatOptions>>> = ({ signal }) => getWechatOptions({ signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type GetWechatOptionsSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof getWechatOptions>>>
export type GetWechatOptionsSuspenseQueryError = ErrorType<unknown>


/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptionsSuspense<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptionsSuspense<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptionsSuspense<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Read which WeChat logins are configured
 */
export function useGetWechatOptionsSuspense<TData = Awaited<ReturnType<typeof getWechatOptions>>, TError = ErrorType<unknown>>(
  options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof getWechatOptions>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetWechatOptionsSuspenseQueryOptions(options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getStartWechatLoginUrl = (params: StartWechatLoginParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/customer-auth/wechat_start/?${stringifiedParams}` : `/api/customer-auth/wechat_start/`
}

/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export const startWechatLogin = async (params: StartWechatLoginParams, options?: Parameters<typeof http>[1]): Promise<unknown> => {

  return http<unknown>(getStartWechatLoginUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getStartWechatLoginQueryKey = (params?: StartWechatLoginParams,) => {
    return [
    `/api/customer-auth/wechat_start/`, ...(params ? [params] : [])
    ] as const;
    }


export const getStartWechatLoginQueryOptions = <TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(params: StartWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getStartWechatLoginQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof startWechatLogin>>> = ({ signal }) => startWechatLogin(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type StartWechatLoginQueryResult = NonNullable<Awaited<ReturnType<typeof startWechatLogin>>>
export type StartWechatLoginQueryError = ErrorType<void | ErrorDto>


/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLogin<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof startWechatLogin>>,
          TError,
          Awaited<ReturnType<typeof startWechatLogin>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLogin<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof startWechatLogin>>,
          TError,
          Awaited<ReturnType<typeof startWechatLogin>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLogin<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLogin<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getStartWechatLoginQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getStartWechatLoginSuspenseQueryOptions = <TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(params: StartWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getStartWechatLoginQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof startWechatLogin>>> = ({ signal }) => startWechatLogin(params, { signal, ...requestOptions });





   return  queryOptionsBuilder({ queryKey, ...queryOptions, queryFn: queryOptions?.queryFn ?? queryFn}) as UseSuspenseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> } & { throwOnError?: ((this: never, error: TError) => boolean) & { readonly __inferenceOnly: never } }
}

export type StartWechatLoginSuspenseQueryResult = NonNullable<Awaited<ReturnType<typeof startWechatLogin>>>
export type StartWechatLoginSuspenseQueryError = ErrorType<void | ErrorDto>


/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLoginSuspense<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options: { query:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLoginSuspense<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLoginSuspense<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: anyone.
 * @summary Send a browser to WeChat to log in
 */
export function useStartWechatLoginSuspense<TData = Awaited<ReturnType<typeof startWechatLogin>>, TError = ErrorType<void | ErrorDto>>(
 params: StartWechatLoginParams, options?: { query?:Partial<UseSuspenseQueryOptions<Awaited<ReturnType<typeof startWechatLogin>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getStartWechatLoginSuspenseQueryOptions(params,options)

  const query = useSuspenseQuery(queryOptions, queryClient) as  UseSuspenseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






