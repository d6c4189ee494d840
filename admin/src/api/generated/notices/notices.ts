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
  ListNoticesParams,
  NoticeDto,
  UnreadCountDto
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

export const getListNoticesUrl = (params?: ListNoticesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","event"];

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

  return stringifiedParams.length > 0 ? `/api/notices/?${stringifiedParams}` : `/api/notices/`
}

/**
 * Caller: any member of staff.
 * @summary List the notices in your inbox
 */
export const listNotices = async (params?: ListNoticesParams, options?: Parameters<typeof http>[1]): Promise<NoticeDto[]> => {

  return http<NoticeDto[]>(getListNoticesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListNoticesQueryKey = (params?: ListNoticesParams,) => {
    return [
    `/api/notices/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListNoticesQueryOptions = <TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<ErrorDto>>(params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListNoticesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listNotices>>> = ({ signal }) => listNotices(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListNoticesQueryResult = NonNullable<Awaited<ReturnType<typeof listNotices>>>
export type ListNoticesQueryError = ErrorType<ErrorDto>


/**
 * Caller: any member of staff.
 * @summary List the notices in your inbox
 */
export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListNoticesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listNotices>>,
          TError,
          Awaited<ReturnType<typeof listNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary List the notices in your inbox
 */
export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<ErrorDto>>(
 params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listNotices>>,
          TError,
          Awaited<ReturnType<typeof listNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary List the notices in your inbox
 */
export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<ErrorDto>>(
 params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary List the notices in your inbox
 */
export function useListNotices<TData = Awaited<ReturnType<typeof listNotices>>, TError = ErrorType<ErrorDto>>(
 params?: ListNoticesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listNotices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListNoticesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getMarkAllNoticesReadUrl = () => {




  return `/api/notices/mark_all_read/`
}

/**
 * Caller: any member of staff.
 * @summary Mark all your notices as read
 */
export const markAllNoticesRead = async ( options?: Parameters<typeof http>[1]): Promise<UnreadCountDto> => {

  return http<UnreadCountDto>(getMarkAllNoticesReadUrl(),
  {
    ...options,
    method: 'POST'


  }
);}





export const getMarkAllNoticesReadMutationKey = () => ['markAllNoticesRead'] as const;

export const getMarkAllNoticesReadMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof markAllNoticesRead>>, TError,void, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof markAllNoticesRead>>, TError,void, TContext> => {

const mutationKey = getMarkAllNoticesReadMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof markAllNoticesRead>>, void> = () => {


          return  markAllNoticesRead(requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type MarkAllNoticesReadMutationResult = NonNullable<Awaited<ReturnType<typeof markAllNoticesRead>>>

    export type MarkAllNoticesReadMutationError = ErrorType<ErrorDto>


    /**
 * Caller: any member of staff.
 * @summary Mark all your notices as read
 */
export const useMarkAllNoticesRead = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof markAllNoticesRead>>, TError,void, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof markAllNoticesRead>>,
        TError,
        void,
        TContext
      > => {
      return useMutation(getMarkAllNoticesReadMutationOptions(options), queryClient);
    }
    export const getCountUnreadNoticesUrl = () => {




  return `/api/notices/unread_count/`
}

/**
 * Caller: any member of staff.
 * @summary Count your unread notices
 */
export const countUnreadNotices = async ( options?: Parameters<typeof http>[1]): Promise<UnreadCountDto> => {

  return http<UnreadCountDto>(getCountUnreadNoticesUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getCountUnreadNoticesQueryKey = () => {
    return [
    `/api/notices/unread_count/`
    ] as const;
    }


export const getCountUnreadNoticesQueryOptions = <TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getCountUnreadNoticesQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof countUnreadNotices>>> = ({ signal }) => countUnreadNotices({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type CountUnreadNoticesQueryResult = NonNullable<Awaited<ReturnType<typeof countUnreadNotices>>>
export type CountUnreadNoticesQueryError = ErrorType<ErrorDto>


/**
 * Caller: any member of staff.
 * @summary Count your unread notices
 */
export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof countUnreadNotices>>,
          TError,
          Awaited<ReturnType<typeof countUnreadNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary Count your unread notices
 */
export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof countUnreadNotices>>,
          TError,
          Awaited<ReturnType<typeof countUnreadNotices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary Count your unread notices
 */
export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: any member of staff.
 * @summary Count your unread notices
 */
export function useCountUnreadNotices<TData = Awaited<ReturnType<typeof countUnreadNotices>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof countUnreadNotices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getCountUnreadNoticesQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getMarkNoticeReadUrl = (id: number,) => {




  return `/api/notices/${id}/mark_read/`
}

/**
 * Caller: any member of staff.
 * @summary Mark one of your notices as read
 */
export const markNoticeRead = async (id: number, options?: Parameters<typeof http>[1]): Promise<UnreadCountDto> => {

  return http<UnreadCountDto>(getMarkNoticeReadUrl(id),
  {
    ...options,
    method: 'POST'


  }
);}





export const getMarkNoticeReadMutationKey = () => ['markNoticeRead'] as const;

export const getMarkNoticeReadMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof markNoticeRead>>, TError,MarkNoticeReadMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof markNoticeRead>>, TError,MarkNoticeReadMutationVariables, TContext> => {

const mutationKey = getMarkNoticeReadMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof markNoticeRead>>, MarkNoticeReadMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  markNoticeRead(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type MarkNoticeReadMutationResult = NonNullable<Awaited<ReturnType<typeof markNoticeRead>>>

    export type MarkNoticeReadMutationError = ErrorType<ErrorDto>
    export type MarkNoticeReadMutationVariables = {id: number}

    /**
 * Caller: any member of staff.
 * @summary Mark one of your notices as read
 */
export const useMarkNoticeRead = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof markNoticeRead>>, TError,MarkNoticeReadMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof markNoticeRead>>,
        TError,
        MarkNoticeReadMutationVariables,
        TContext
      > => {
      return useMutation(getMarkNoticeReadMutationOptions(options), queryClient);
    }
