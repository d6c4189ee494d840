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
  ActivityDto,
  ActivityPageDto,
  CreateActivityDto,
  DeletedDto,
  ErrorDto,
  GetActivityPageParams,
  ListActivitiesParams,
  UpdateActivityDto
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

export const getListActivitiesUrl = (params?: ListActivitiesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","type"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-activities/?${stringifiedParams}` : `/api/aftersales-order-activities/`
}

/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List activities of all orders
 */
export const listActivities = async (params?: ListActivitiesParams, options?: Parameters<typeof http>[1]): Promise<ActivityDto[]> => {

  return http<ActivityDto[]>(getListActivitiesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListActivitiesQueryKey = (params?: ListActivitiesParams,) => {
    return [
    `/api/aftersales-order-activities/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListActivitiesQueryOptions = <TData = Awaited<ReturnType<typeof listActivities>>, TError = ErrorType<ErrorDto>>(params?: ListActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListActivitiesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listActivities>>> = ({ signal }) => listActivities(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listActivities>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListActivitiesQueryResult = NonNullable<Awaited<ReturnType<typeof listActivities>>>
export type ListActivitiesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List activities of all orders
 */
export function useListActivities<TData = Awaited<ReturnType<typeof listActivities>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListActivitiesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listActivities>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listActivities>>,
          TError,
          Awaited<ReturnType<typeof listActivities>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List activities of all orders
 */
export function useListActivities<TData = Awaited<ReturnType<typeof listActivities>>, TError = ErrorType<ErrorDto>>(
 params?: ListActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listActivities>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listActivities>>,
          TError,
          Awaited<ReturnType<typeof listActivities>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List activities of all orders
 */
export function useListActivities<TData = Awaited<ReturnType<typeof listActivities>>, TError = ErrorType<ErrorDto>>(
 params?: ListActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary List activities of all orders
 */
export function useListActivities<TData = Awaited<ReturnType<typeof listActivities>>, TError = ErrorType<ErrorDto>>(
 params?: ListActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListActivitiesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateActivityUrl = () => {




  return `/api/aftersales-order-activities/`
}

/**
 * For a note of your own. Every change to an order writes its activity by itself.
 *
 * Caller: staff with `aftersales.add_activity`.
 * @summary Add an activity to an order
 */
export const createActivity = async (createActivityDto: CreateActivityDto, options?: Parameters<typeof http>[1]): Promise<ActivityDto> => {

  return http<ActivityDto>(getCreateActivityUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createActivityDto)
  }
);}





export const getCreateActivityMutationKey = () => ['createActivity'] as const;

export const getCreateActivityMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createActivity>>, TError,CreateActivityMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createActivity>>, TError,CreateActivityMutationVariables, TContext> => {

const mutationKey = getCreateActivityMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createActivity>>, CreateActivityMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createActivity(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateActivityMutationResult = NonNullable<Awaited<ReturnType<typeof createActivity>>>
    export type CreateActivityMutationBody = CreateActivityDto
    export type CreateActivityMutationError = ErrorType<ErrorDto>
    export type CreateActivityMutationVariables = {data: CreateActivityDto}

    /**
 * For a note of your own. Every change to an order writes its activity by itself.
 *
 * Caller: staff with `aftersales.add_activity`.
 * @summary Add an activity to an order
 */
export const useCreateActivity = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createActivity>>, TError,CreateActivityMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createActivity>>,
        TError,
        CreateActivityMutationVariables,
        TContext
      > => {
      return useMutation(getCreateActivityMutationOptions(options), queryClient);
    }
    export const getGetActivityUrl = (id: number,) => {




  return `/api/aftersales-order-activities/${id}/`
}

/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read an activity
 */
export const getActivity = async (id: number, options?: Parameters<typeof http>[1]): Promise<ActivityDto> => {

  return http<ActivityDto>(getGetActivityUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetActivityQueryKey = (id: number,) => {
    return [
    `/api/aftersales-order-activities/${id}/`
    ] as const;
    }


export const getGetActivityQueryOptions = <TData = Awaited<ReturnType<typeof getActivity>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivity>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetActivityQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getActivity>>> = ({ signal }) => getActivity(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getActivity>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetActivityQueryResult = NonNullable<Awaited<ReturnType<typeof getActivity>>>
export type GetActivityQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read an activity
 */
export function useGetActivity<TData = Awaited<ReturnType<typeof getActivity>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivity>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getActivity>>,
          TError,
          Awaited<ReturnType<typeof getActivity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read an activity
 */
export function useGetActivity<TData = Awaited<ReturnType<typeof getActivity>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivity>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getActivity>>,
          TError,
          Awaited<ReturnType<typeof getActivity>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read an activity
 */
export function useGetActivity<TData = Awaited<ReturnType<typeof getActivity>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivity>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read an activity
 */
export function useGetActivity<TData = Awaited<ReturnType<typeof getActivity>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivity>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetActivityQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateActivityUrl = (id: number,) => {




  return `/api/aftersales-order-activities/${id}/`
}

/**
 * Caller: staff with `aftersales.change_activity`.
 * @summary Change an activity
 */
export const updateActivity = async (id: number,
    updateActivityDto: UpdateActivityDto, options?: Parameters<typeof http>[1]): Promise<ActivityDto> => {

  return http<ActivityDto>(getUpdateActivityUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateActivityDto)
  }
);}





export const getUpdateActivityMutationKey = () => ['updateActivity'] as const;

export const getUpdateActivityMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateActivity>>, TError,UpdateActivityMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateActivity>>, TError,UpdateActivityMutationVariables, TContext> => {

const mutationKey = getUpdateActivityMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateActivity>>, UpdateActivityMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateActivity(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateActivityMutationResult = NonNullable<Awaited<ReturnType<typeof updateActivity>>>
    export type UpdateActivityMutationBody = UpdateActivityDto
    export type UpdateActivityMutationError = ErrorType<ErrorDto>
    export type UpdateActivityMutationVariables = {id: number;data: UpdateActivityDto}

    /**
 * Caller: staff with `aftersales.change_activity`.
 * @summary Change an activity
 */
export const useUpdateActivity = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateActivity>>, TError,UpdateActivityMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateActivity>>,
        TError,
        UpdateActivityMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateActivityMutationOptions(options), queryClient);
    }
    export const getDeleteActivityUrl = (id: number,) => {




  return `/api/aftersales-order-activities/${id}/`
}

/**
 * Caller: staff with `aftersales.delete_activity`.
 * @summary Delete an activity
 */
export const deleteActivity = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteActivityUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteActivityMutationKey = () => ['deleteActivity'] as const;

export const getDeleteActivityMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteActivity>>, TError,DeleteActivityMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteActivity>>, TError,DeleteActivityMutationVariables, TContext> => {

const mutationKey = getDeleteActivityMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteActivity>>, DeleteActivityMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteActivity(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteActivityMutationResult = NonNullable<Awaited<ReturnType<typeof deleteActivity>>>

    export type DeleteActivityMutationError = ErrorType<ErrorDto>
    export type DeleteActivityMutationVariables = {id: number}

    /**
 * Caller: staff with `aftersales.delete_activity`.
 * @summary Delete an activity
 */
export const useDeleteActivity = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteActivity>>, TError,DeleteActivityMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteActivity>>,
        TError,
        DeleteActivityMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteActivityMutationOptions(options), queryClient);
    }
    export const getGetActivityPageUrl = (params?: GetActivityPageParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","type"];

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

  return stringifiedParams.length > 0 ? `/api/p/as_order_activities/?${stringifiedParams}` : `/api/p/as_order_activities/`
}

/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read the activity feed, a page at a time
 */
export const getActivityPage = async (params?: GetActivityPageParams, options?: Parameters<typeof http>[1]): Promise<ActivityPageDto> => {

  return http<ActivityPageDto>(getGetActivityPageUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetActivityPageQueryKey = (params?: GetActivityPageParams,) => {
    return [
    `/api/p/as_order_activities/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetActivityPageQueryOptions = <TData = Awaited<ReturnType<typeof getActivityPage>>, TError = ErrorType<ErrorDto>>(params?: GetActivityPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivityPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetActivityPageQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getActivityPage>>> = ({ signal }) => getActivityPage(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getActivityPage>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetActivityPageQueryResult = NonNullable<Awaited<ReturnType<typeof getActivityPage>>>
export type GetActivityPageQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read the activity feed, a page at a time
 */
export function useGetActivityPage<TData = Awaited<ReturnType<typeof getActivityPage>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetActivityPageParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivityPage>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getActivityPage>>,
          TError,
          Awaited<ReturnType<typeof getActivityPage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read the activity feed, a page at a time
 */
export function useGetActivityPage<TData = Awaited<ReturnType<typeof getActivityPage>>, TError = ErrorType<ErrorDto>>(
 params?: GetActivityPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivityPage>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getActivityPage>>,
          TError,
          Awaited<ReturnType<typeof getActivityPage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read the activity feed, a page at a time
 */
export function useGetActivityPage<TData = Awaited<ReturnType<typeof getActivityPage>>, TError = ErrorType<ErrorDto>>(
 params?: GetActivityPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivityPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_activity`.
 * @summary Read the activity feed, a page at a time
 */
export function useGetActivityPage<TData = Awaited<ReturnType<typeof getActivityPage>>, TError = ErrorType<ErrorDto>>(
 params?: GetActivityPageParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getActivityPage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetActivityPageQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






