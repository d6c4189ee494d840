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
  ContactRequestDto,
  DeletedDto,
  ErrorDto,
  ListContactRequestsParams
} from '../api.schemas';

import { http } from '../../http';
import type { ErrorType } from '../../http';


type SecondParameter<T extends (...args: never) => unknown> = Parameters<T>[1];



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

export const getListContactRequestsUrl = (params?: ListContactRequestsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","product","desired_contact"];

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

  return stringifiedParams.length > 0 ? `/api/contact-requests/?${stringifiedParams}` : `/api/contact-requests/`
}

/**
 * Caller: staff with `contacts.view_request`.
 * @summary List contact requests
 */
export const listContactRequests = async (params?: ListContactRequestsParams, options?: Parameters<typeof http>[1]): Promise<ContactRequestDto[]> => {

  return http<ContactRequestDto[]>(getListContactRequestsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListContactRequestsQueryKey = (params?: ListContactRequestsParams,) => {
    return [
    `/api/contact-requests/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListContactRequestsQueryOptions = <TData = Awaited<ReturnType<typeof listContactRequests>>, TError = ErrorType<ErrorDto>>(params?: ListContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listContactRequests>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListContactRequestsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listContactRequests>>> = ({ signal }) => listContactRequests(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listContactRequests>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListContactRequestsQueryResult = NonNullable<Awaited<ReturnType<typeof listContactRequests>>>
export type ListContactRequestsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `contacts.view_request`.
 * @summary List contact requests
 */
export function useListContactRequests<TData = Awaited<ReturnType<typeof listContactRequests>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListContactRequestsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listContactRequests>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listContactRequests>>,
          TError,
          Awaited<ReturnType<typeof listContactRequests>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `contacts.view_request`.
 * @summary List contact requests
 */
export function useListContactRequests<TData = Awaited<ReturnType<typeof listContactRequests>>, TError = ErrorType<ErrorDto>>(
 params?: ListContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listContactRequests>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listContactRequests>>,
          TError,
          Awaited<ReturnType<typeof listContactRequests>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `contacts.view_request`.
 * @summary List contact requests
 */
export function useListContactRequests<TData = Awaited<ReturnType<typeof listContactRequests>>, TError = ErrorType<ErrorDto>>(
 params?: ListContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listContactRequests>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `contacts.view_request`.
 * @summary List contact requests
 */
export function useListContactRequests<TData = Awaited<ReturnType<typeof listContactRequests>>, TError = ErrorType<ErrorDto>>(
 params?: ListContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listContactRequests>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListContactRequestsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetContactRequestUrl = (id: number,) => {




  return `/api/contact-requests/${id}/`
}

/**
 * Caller: staff with `contacts.view_request`.
 * @summary Read a contact request
 */
export const getContactRequest = async (id: number, options?: Parameters<typeof http>[1]): Promise<ContactRequestDto> => {

  return http<ContactRequestDto>(getGetContactRequestUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetContactRequestQueryKey = (id: number,) => {
    return [
    `/api/contact-requests/${id}/`
    ] as const;
    }


export const getGetContactRequestQueryOptions = <TData = Awaited<ReturnType<typeof getContactRequest>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getContactRequest>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetContactRequestQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getContactRequest>>> = ({ signal }) => getContactRequest(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getContactRequest>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetContactRequestQueryResult = NonNullable<Awaited<ReturnType<typeof getContactRequest>>>
export type GetContactRequestQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `contacts.view_request`.
 * @summary Read a contact request
 */
export function useGetContactRequest<TData = Awaited<ReturnType<typeof getContactRequest>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getContactRequest>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getContactRequest>>,
          TError,
          Awaited<ReturnType<typeof getContactRequest>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `contacts.view_request`.
 * @summary Read a contact request
 */
export function useGetContactRequest<TData = Awaited<ReturnType<typeof getContactRequest>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getContactRequest>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getContactRequest>>,
          TError,
          Awaited<ReturnType<typeof getContactRequest>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `contacts.view_request`.
 * @summary Read a contact request
 */
export function useGetContactRequest<TData = Awaited<ReturnType<typeof getContactRequest>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getContactRequest>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `contacts.view_request`.
 * @summary Read a contact request
 */
export function useGetContactRequest<TData = Awaited<ReturnType<typeof getContactRequest>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getContactRequest>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetContactRequestQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getDeleteContactRequestUrl = (id: number,) => {




  return `/api/contact-requests/${id}/`
}

/**
 * The audit log keeps none of the sender’s details.
 *
 * Caller: staff with `contacts.delete_request`.
 * @summary Delete a contact request
 */
export const deleteContactRequest = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteContactRequestUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteContactRequestMutationKey = () => ['deleteContactRequest'] as const;

export const getDeleteContactRequestMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteContactRequest>>, TError,DeleteContactRequestMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteContactRequest>>, TError,DeleteContactRequestMutationVariables, TContext> => {

const mutationKey = getDeleteContactRequestMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteContactRequest>>, DeleteContactRequestMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteContactRequest(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteContactRequestMutationResult = NonNullable<Awaited<ReturnType<typeof deleteContactRequest>>>

    export type DeleteContactRequestMutationError = ErrorType<ErrorDto>
    export type DeleteContactRequestMutationVariables = {id: number}

    /**
 * The audit log keeps none of the sender’s details.
 *
 * Caller: staff with `contacts.delete_request`.
 * @summary Delete a contact request
 */
export const useDeleteContactRequest = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteContactRequest>>, TError,DeleteContactRequestMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteContactRequest>>,
        TError,
        DeleteContactRequestMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteContactRequestMutationOptions(options), queryClient);
    }
