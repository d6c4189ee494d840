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
  CodeStatusDto,
  CreateCustomerDto,
  CustomerDto,
  DeletedDto,
  ErrorDto,
  ListCustomersParams,
  UpdateCustomerDto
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

export const getListCustomersUrl = (params?: ListCustomersParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/customers/?${stringifiedParams}` : `/api/customers/`
}

/**
 * Caller: staff with `customers.view_customer`.
 * @summary List customers
 */
export const listCustomers = async (params?: ListCustomersParams, options?: Parameters<typeof http>[1]): Promise<CustomerDto[]> => {

  return http<CustomerDto[]>(getListCustomersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListCustomersQueryKey = (params?: ListCustomersParams,) => {
    return [
    `/api/customers/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListCustomersQueryOptions = <TData = Awaited<ReturnType<typeof listCustomers>>, TError = ErrorType<ErrorDto>>(params?: ListCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomers>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListCustomersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listCustomers>>> = ({ signal }) => listCustomers(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listCustomers>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListCustomersQueryResult = NonNullable<Awaited<ReturnType<typeof listCustomers>>>
export type ListCustomersQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `customers.view_customer`.
 * @summary List customers
 */
export function useListCustomers<TData = Awaited<ReturnType<typeof listCustomers>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListCustomersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomers>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCustomers>>,
          TError,
          Awaited<ReturnType<typeof listCustomers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary List customers
 */
export function useListCustomers<TData = Awaited<ReturnType<typeof listCustomers>>, TError = ErrorType<ErrorDto>>(
 params?: ListCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomers>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listCustomers>>,
          TError,
          Awaited<ReturnType<typeof listCustomers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary List customers
 */
export function useListCustomers<TData = Awaited<ReturnType<typeof listCustomers>>, TError = ErrorType<ErrorDto>>(
 params?: ListCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomers>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary List customers
 */
export function useListCustomers<TData = Awaited<ReturnType<typeof listCustomers>>, TError = ErrorType<ErrorDto>>(
 params?: ListCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listCustomers>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListCustomersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateCustomerUrl = () => {




  return `/api/customers/`
}

/**
 * Caller: staff with `customers.add_customer`.
 * @summary Create a customer
 */
export const createCustomer = async (createCustomerDto: CreateCustomerDto, options?: Parameters<typeof http>[1]): Promise<CustomerDto> => {

  return http<CustomerDto>(getCreateCustomerUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createCustomerDto)
  }
);}





export const getCreateCustomerMutationKey = () => ['createCustomer'] as const;

export const getCreateCustomerMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCustomer>>, TError,CreateCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createCustomer>>, TError,CreateCustomerMutationVariables, TContext> => {

const mutationKey = getCreateCustomerMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createCustomer>>, CreateCustomerMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createCustomer(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateCustomerMutationResult = NonNullable<Awaited<ReturnType<typeof createCustomer>>>
    export type CreateCustomerMutationBody = CreateCustomerDto
    export type CreateCustomerMutationError = ErrorType<ErrorDto>
    export type CreateCustomerMutationVariables = {data: CreateCustomerDto}

    /**
 * Caller: staff with `customers.add_customer`.
 * @summary Create a customer
 */
export const useCreateCustomer = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createCustomer>>, TError,CreateCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createCustomer>>,
        TError,
        CreateCustomerMutationVariables,
        TContext
      > => {
      return useMutation(getCreateCustomerMutationOptions(options), queryClient);
    }
    export const getGetCustomerUrl = (id: number,) => {




  return `/api/customers/${id}/`
}

/**
 * Caller: staff with `customers.view_customer`.
 * @summary Read a customer
 */
export const getCustomer = async (id: number, options?: Parameters<typeof http>[1]): Promise<CustomerDto> => {

  return http<CustomerDto>(getGetCustomerUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetCustomerQueryKey = (id: number,) => {
    return [
    `/api/customers/${id}/`
    ] as const;
    }


export const getGetCustomerQueryOptions = <TData = Awaited<ReturnType<typeof getCustomer>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomer>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCustomerQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCustomer>>> = ({ signal }) => getCustomer(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCustomer>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCustomerQueryResult = NonNullable<Awaited<ReturnType<typeof getCustomer>>>
export type GetCustomerQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `customers.view_customer`.
 * @summary Read a customer
 */
export function useGetCustomer<TData = Awaited<ReturnType<typeof getCustomer>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomer>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomer>>,
          TError,
          Awaited<ReturnType<typeof getCustomer>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary Read a customer
 */
export function useGetCustomer<TData = Awaited<ReturnType<typeof getCustomer>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomer>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomer>>,
          TError,
          Awaited<ReturnType<typeof getCustomer>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary Read a customer
 */
export function useGetCustomer<TData = Awaited<ReturnType<typeof getCustomer>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomer>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary Read a customer
 */
export function useGetCustomer<TData = Awaited<ReturnType<typeof getCustomer>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomer>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCustomerQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateCustomerUrl = (id: number,) => {




  return `/api/customers/${id}/`
}

/**
 * A new phone number or auth code ends the customer’s sessions and unbinds WeChat.
 *
 * Caller: staff with `customers.change_customer`.
 * @summary Change a customer
 */
export const updateCustomer = async (id: number,
    updateCustomerDto: UpdateCustomerDto, options?: Parameters<typeof http>[1]): Promise<CustomerDto> => {

  return http<CustomerDto>(getUpdateCustomerUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateCustomerDto)
  }
);}





export const getUpdateCustomerMutationKey = () => ['updateCustomer'] as const;

export const getUpdateCustomerMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCustomer>>, TError,UpdateCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateCustomer>>, TError,UpdateCustomerMutationVariables, TContext> => {

const mutationKey = getUpdateCustomerMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateCustomer>>, UpdateCustomerMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateCustomer(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateCustomerMutationResult = NonNullable<Awaited<ReturnType<typeof updateCustomer>>>
    export type UpdateCustomerMutationBody = UpdateCustomerDto
    export type UpdateCustomerMutationError = ErrorType<ErrorDto>
    export type UpdateCustomerMutationVariables = {id: number;data: UpdateCustomerDto}

    /**
 * A new phone number or auth code ends the customer’s sessions and unbinds WeChat.
 *
 * Caller: staff with `customers.change_customer`.
 * @summary Change a customer
 */
export const useUpdateCustomer = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateCustomer>>, TError,UpdateCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateCustomer>>,
        TError,
        UpdateCustomerMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateCustomerMutationOptions(options), queryClient);
    }
    export const getDeleteCustomerUrl = (id: number,) => {




  return `/api/customers/${id}/`
}

/**
 * Caller: staff with `customers.delete_customer`.
 * @summary Delete a customer
 */
export const deleteCustomer = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteCustomerUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteCustomerMutationKey = () => ['deleteCustomer'] as const;

export const getDeleteCustomerMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteCustomer>>, TError,DeleteCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteCustomer>>, TError,DeleteCustomerMutationVariables, TContext> => {

const mutationKey = getDeleteCustomerMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteCustomer>>, DeleteCustomerMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteCustomer(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteCustomerMutationResult = NonNullable<Awaited<ReturnType<typeof deleteCustomer>>>

    export type DeleteCustomerMutationError = ErrorType<ErrorDto>
    export type DeleteCustomerMutationVariables = {id: number}

    /**
 * Caller: staff with `customers.delete_customer`.
 * @summary Delete a customer
 */
export const useDeleteCustomer = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteCustomer>>, TError,DeleteCustomerMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteCustomer>>,
        TError,
        DeleteCustomerMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteCustomerMutationOptions(options), queryClient);
    }
    export const getGetCustomerCodeStatusUrl = (id: number,) => {




  return `/api/customers/${id}/code_status/`
}

/**
 * Caller: staff with `customers.view_customer`.
 * @summary See whether a customer’s auth code is being guessed or is locked
 */
export const getCustomerCodeStatus = async (id: number, options?: Parameters<typeof http>[1]): Promise<CodeStatusDto> => {

  return http<CodeStatusDto>(getGetCustomerCodeStatusUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetCustomerCodeStatusQueryKey = (id: number,) => {
    return [
    `/api/customers/${id}/code_status/`
    ] as const;
    }


export const getGetCustomerCodeStatusQueryOptions = <TData = Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCustomerCodeStatusQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCustomerCodeStatus>>> = ({ signal }) => getCustomerCodeStatus(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCustomerCodeStatusQueryResult = NonNullable<Awaited<ReturnType<typeof getCustomerCodeStatus>>>
export type GetCustomerCodeStatusQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `customers.view_customer`.
 * @summary See whether a customer’s auth code is being guessed or is locked
 */
export function useGetCustomerCodeStatus<TData = Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomerCodeStatus>>,
          TError,
          Awaited<ReturnType<typeof getCustomerCodeStatus>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See whether a customer’s auth code is being guessed or is locked
 */
export function useGetCustomerCodeStatus<TData = Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomerCodeStatus>>,
          TError,
          Awaited<ReturnType<typeof getCustomerCodeStatus>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See whether a customer’s auth code is being guessed or is locked
 */
export function useGetCustomerCodeStatus<TData = Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `customers.view_customer`.
 * @summary See whether a customer’s auth code is being guessed or is locked
 */
export function useGetCustomerCodeStatus<TData = Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerCodeStatus>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCustomerCodeStatusQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getRenewCustomerCodeUrl = (id: number,) => {




  return `/api/customers/${id}/new_code/`
}

/**
 * It lifts any lock, ends the customer’s sessions and unbinds WeChat.
 *
 * Caller: staff with `customers.change_customer`.
 * @summary Give a customer a new random auth code
 */
export const renewCustomerCode = async (id: number, options?: Parameters<typeof http>[1]): Promise<CustomerDto> => {

  return http<CustomerDto>(getRenewCustomerCodeUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getRenewCustomerCodeMutationKey = () => ['renewCustomerCode'] as const;

export const getRenewCustomerCodeMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewCustomerCode>>, TError,RenewCustomerCodeMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof renewCustomerCode>>, TError,RenewCustomerCodeMutationVariables, TContext> => {

const mutationKey = getRenewCustomerCodeMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof renewCustomerCode>>, RenewCustomerCodeMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  renewCustomerCode(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type RenewCustomerCodeMutationResult = NonNullable<Awaited<ReturnType<typeof renewCustomerCode>>>

    export type RenewCustomerCodeMutationError = ErrorType<ErrorDto>
    export type RenewCustomerCodeMutationVariables = {id: number}

    /**
 * It lifts any lock, ends the customer’s sessions and unbinds WeChat.
 *
 * Caller: staff with `customers.change_customer`.
 * @summary Give a customer a new random auth code
 */
export const useRenewCustomerCode = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof renewCustomerCode>>, TError,RenewCustomerCodeMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof renewCustomerCode>>,
        TError,
        RenewCustomerCodeMutationVariables,
        TContext
      > => {
      return useMutation(getRenewCustomerCodeMutationOptions(options), queryClient);
    }
    export const getUnlockCustomerCodeUrl = (id: number,) => {




  return `/api/customers/${id}/unlock_code/`
}

/**
 * Caller: staff with `customers.change_customer`.
 * @summary Lift the wait or lock on a customer’s auth code
 */
export const unlockCustomerCode = async (id: number, options?: Parameters<typeof http>[1]): Promise<CodeStatusDto> => {

  return http<CodeStatusDto>(getUnlockCustomerCodeUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getUnlockCustomerCodeMutationKey = () => ['unlockCustomerCode'] as const;

export const getUnlockCustomerCodeMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unlockCustomerCode>>, TError,UnlockCustomerCodeMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof unlockCustomerCode>>, TError,UnlockCustomerCodeMutationVariables, TContext> => {

const mutationKey = getUnlockCustomerCodeMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof unlockCustomerCode>>, UnlockCustomerCodeMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  unlockCustomerCode(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UnlockCustomerCodeMutationResult = NonNullable<Awaited<ReturnType<typeof unlockCustomerCode>>>

    export type UnlockCustomerCodeMutationError = ErrorType<ErrorDto>
    export type UnlockCustomerCodeMutationVariables = {id: number}

    /**
 * Caller: staff with `customers.change_customer`.
 * @summary Lift the wait or lock on a customer’s auth code
 */
export const useUnlockCustomerCode = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof unlockCustomerCode>>, TError,UnlockCustomerCodeMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof unlockCustomerCode>>,
        TError,
        UnlockCustomerCodeMutationVariables,
        TContext
      > => {
      return useMutation(getUnlockCustomerCodeMutationOptions(options), queryClient);
    }
