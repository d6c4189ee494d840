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
  CreateSoftwareDto,
  DeletedDto,
  ErrorDto,
  ListSoftwareNamesParams,
  ListSoftwareParams,
  SoftwareDto,
  SoftwareNameDto,
  SoftwareSecretDto,
  UpdateSoftwareDto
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

export const getListSoftwareUrl = (params?: ListSoftwareParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","encryption"];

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

  return stringifiedParams.length > 0 ? `/api/product-software/?${stringifiedParams}` : `/api/product-software/`
}

/**
 * Caller: staff with `products.view_software`.
 * @summary List software
 */
export const listSoftware = async (params?: ListSoftwareParams, options?: Parameters<typeof http>[1]): Promise<SoftwareDto[]> => {

  return http<SoftwareDto[]>(getListSoftwareUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListSoftwareQueryKey = (params?: ListSoftwareParams,) => {
    return [
    `/api/product-software/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListSoftwareQueryOptions = <TData = Awaited<ReturnType<typeof listSoftware>>, TError = ErrorType<ErrorDto>>(params?: ListSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSoftwareQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSoftware>>> = ({ signal }) => listSoftware(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSoftware>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSoftwareQueryResult = NonNullable<Awaited<ReturnType<typeof listSoftware>>>
export type ListSoftwareQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_software`.
 * @summary List software
 */
export function useListSoftware<TData = Awaited<ReturnType<typeof listSoftware>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListSoftwareParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftware>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSoftware>>,
          TError,
          Awaited<ReturnType<typeof listSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_software`.
 * @summary List software
 */
export function useListSoftware<TData = Awaited<ReturnType<typeof listSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftware>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSoftware>>,
          TError,
          Awaited<ReturnType<typeof listSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_software`.
 * @summary List software
 */
export function useListSoftware<TData = Awaited<ReturnType<typeof listSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_software`.
 * @summary List software
 */
export function useListSoftware<TData = Awaited<ReturnType<typeof listSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ListSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSoftwareQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateSoftwareUrl = () => {




  return `/api/product-software/`
}

/**
 * It gets a random secret for its activation codes.
 *
 * Caller: staff with `products.add_software`.
 * @summary Define a software
 */
export const createSoftware = async (createSoftwareDto: CreateSoftwareDto, options?: Parameters<typeof http>[1]): Promise<SoftwareDto> => {

  return http<SoftwareDto>(getCreateSoftwareUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createSoftwareDto)
  }
);}





export const getCreateSoftwareMutationKey = () => ['createSoftware'] as const;

export const getCreateSoftwareMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createSoftware>>, TError,CreateSoftwareMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createSoftware>>, TError,CreateSoftwareMutationVariables, TContext> => {

const mutationKey = getCreateSoftwareMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createSoftware>>, CreateSoftwareMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createSoftware(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateSoftwareMutationResult = NonNullable<Awaited<ReturnType<typeof createSoftware>>>
    export type CreateSoftwareMutationBody = CreateSoftwareDto
    export type CreateSoftwareMutationError = ErrorType<ErrorDto>
    export type CreateSoftwareMutationVariables = {data: CreateSoftwareDto}

    /**
 * It gets a random secret for its activation codes.
 *
 * Caller: staff with `products.add_software`.
 * @summary Define a software
 */
export const useCreateSoftware = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createSoftware>>, TError,CreateSoftwareMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createSoftware>>,
        TError,
        CreateSoftwareMutationVariables,
        TContext
      > => {
      return useMutation(getCreateSoftwareMutationOptions(options), queryClient);
    }
    export const getListSoftwareNamesUrl = (params?: ListSoftwareNamesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/product-software/names/?${stringifiedParams}` : `/api/product-software/names/`
}

/**
 * Caller: staff in any role.
 * @summary List the names of software, for pickers
 */
export const listSoftwareNames = async (params?: ListSoftwareNamesParams, options?: Parameters<typeof http>[1]): Promise<SoftwareNameDto[]> => {

  return http<SoftwareNameDto[]>(getListSoftwareNamesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListSoftwareNamesQueryKey = (params?: ListSoftwareNamesParams,) => {
    return [
    `/api/product-software/names/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListSoftwareNamesQueryOptions = <TData = Awaited<ReturnType<typeof listSoftwareNames>>, TError = ErrorType<ErrorDto>>(params?: ListSoftwareNamesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftwareNames>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSoftwareNamesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSoftwareNames>>> = ({ signal }) => listSoftwareNames(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSoftwareNames>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSoftwareNamesQueryResult = NonNullable<Awaited<ReturnType<typeof listSoftwareNames>>>
export type ListSoftwareNamesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff in any role.
 * @summary List the names of software, for pickers
 */
export function useListSoftwareNames<TData = Awaited<ReturnType<typeof listSoftwareNames>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListSoftwareNamesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftwareNames>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSoftwareNames>>,
          TError,
          Awaited<ReturnType<typeof listSoftwareNames>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff in any role.
 * @summary List the names of software, for pickers
 */
export function useListSoftwareNames<TData = Awaited<ReturnType<typeof listSoftwareNames>>, TError = ErrorType<ErrorDto>>(
 params?: ListSoftwareNamesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftwareNames>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSoftwareNames>>,
          TError,
          Awaited<ReturnType<typeof listSoftwareNames>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff in any role.
 * @summary List the names of software, for pickers
 */
export function useListSoftwareNames<TData = Awaited<ReturnType<typeof listSoftwareNames>>, TError = ErrorType<ErrorDto>>(
 params?: ListSoftwareNamesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftwareNames>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff in any role.
 * @summary List the names of software, for pickers
 */
export function useListSoftwareNames<TData = Awaited<ReturnType<typeof listSoftwareNames>>, TError = ErrorType<ErrorDto>>(
 params?: ListSoftwareNamesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSoftwareNames>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSoftwareNamesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetSoftwareUrl = (id: number,) => {




  return `/api/product-software/${id}/`
}

/**
 * Caller: staff with `products.view_software`.
 * @summary Read a software
 */
export const getSoftware = async (id: number, options?: Parameters<typeof http>[1]): Promise<SoftwareDto> => {

  return http<SoftwareDto>(getGetSoftwareUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSoftwareQueryKey = (id: number,) => {
    return [
    `/api/product-software/${id}/`
    ] as const;
    }


export const getGetSoftwareQueryOptions = <TData = Awaited<ReturnType<typeof getSoftware>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSoftwareQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSoftware>>> = ({ signal }) => getSoftware(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSoftware>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSoftwareQueryResult = NonNullable<Awaited<ReturnType<typeof getSoftware>>>
export type GetSoftwareQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_software`.
 * @summary Read a software
 */
export function useGetSoftware<TData = Awaited<ReturnType<typeof getSoftware>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftware>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSoftware>>,
          TError,
          Awaited<ReturnType<typeof getSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_software`.
 * @summary Read a software
 */
export function useGetSoftware<TData = Awaited<ReturnType<typeof getSoftware>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftware>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSoftware>>,
          TError,
          Awaited<ReturnType<typeof getSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_software`.
 * @summary Read a software
 */
export function useGetSoftware<TData = Awaited<ReturnType<typeof getSoftware>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_software`.
 * @summary Read a software
 */
export function useGetSoftware<TData = Awaited<ReturnType<typeof getSoftware>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSoftwareQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateSoftwareUrl = (id: number,) => {




  return `/api/product-software/${id}/`
}

/**
 * Caller: staff with `products.change_software`.
 * @summary Change a software
 */
export const updateSoftware = async (id: number,
    updateSoftwareDto: UpdateSoftwareDto, options?: Parameters<typeof http>[1]): Promise<SoftwareDto> => {

  return http<SoftwareDto>(getUpdateSoftwareUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateSoftwareDto)
  }
);}





export const getUpdateSoftwareMutationKey = () => ['updateSoftware'] as const;

export const getUpdateSoftwareMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSoftware>>, TError,UpdateSoftwareMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateSoftware>>, TError,UpdateSoftwareMutationVariables, TContext> => {

const mutationKey = getUpdateSoftwareMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateSoftware>>, UpdateSoftwareMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateSoftware(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateSoftwareMutationResult = NonNullable<Awaited<ReturnType<typeof updateSoftware>>>
    export type UpdateSoftwareMutationBody = UpdateSoftwareDto
    export type UpdateSoftwareMutationError = ErrorType<ErrorDto>
    export type UpdateSoftwareMutationVariables = {id: number;data: UpdateSoftwareDto}

    /**
 * Caller: staff with `products.change_software`.
 * @summary Change a software
 */
export const useUpdateSoftware = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSoftware>>, TError,UpdateSoftwareMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateSoftware>>,
        TError,
        UpdateSoftwareMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateSoftwareMutationOptions(options), queryClient);
    }
    export const getDeleteSoftwareUrl = (id: number,) => {




  return `/api/product-software/${id}/`
}

/**
 * Caller: staff with `products.delete_software`.
 * @summary Delete a software
 */
export const deleteSoftware = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteSoftwareUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteSoftwareMutationKey = () => ['deleteSoftware'] as const;

export const getDeleteSoftwareMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteSoftware>>, TError,DeleteSoftwareMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteSoftware>>, TError,DeleteSoftwareMutationVariables, TContext> => {

const mutationKey = getDeleteSoftwareMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteSoftware>>, DeleteSoftwareMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteSoftware(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteSoftwareMutationResult = NonNullable<Awaited<ReturnType<typeof deleteSoftware>>>

    export type DeleteSoftwareMutationError = ErrorType<ErrorDto>
    export type DeleteSoftwareMutationVariables = {id: number}

    /**
 * Caller: staff with `products.delete_software`.
 * @summary Delete a software
 */
export const useDeleteSoftware = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteSoftware>>, TError,DeleteSoftwareMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteSoftware>>,
        TError,
        DeleteSoftwareMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteSoftwareMutationOptions(options), queryClient);
    }
    export const getGetSoftwareSecretUrl = (id: number,) => {




  return `/api/product-software/${id}/secret/`
}

/**
 * Each reading goes into the audit log.
 *
 * Caller: a superuser.
 * @summary Read the secret of a software’s activation codes
 */
export const getSoftwareSecret = async (id: number, options?: Parameters<typeof http>[1]): Promise<SoftwareSecretDto> => {

  return http<SoftwareSecretDto>(getGetSoftwareSecretUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSoftwareSecretQueryKey = (id: number,) => {
    return [
    `/api/product-software/${id}/secret/`
    ] as const;
    }


export const getGetSoftwareSecretQueryOptions = <TData = Awaited<ReturnType<typeof getSoftwareSecret>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftwareSecret>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSoftwareSecretQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSoftwareSecret>>> = ({ signal }) => getSoftwareSecret(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSoftwareSecret>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSoftwareSecretQueryResult = NonNullable<Awaited<ReturnType<typeof getSoftwareSecret>>>
export type GetSoftwareSecretQueryError = ErrorType<ErrorDto>


/**
 * Each reading goes into the audit log.
 *
 * Caller: a superuser.
 * @summary Read the secret of a software’s activation codes
 */
export function useGetSoftwareSecret<TData = Awaited<ReturnType<typeof getSoftwareSecret>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftwareSecret>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSoftwareSecret>>,
          TError,
          Awaited<ReturnType<typeof getSoftwareSecret>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each reading goes into the audit log.
 *
 * Caller: a superuser.
 * @summary Read the secret of a software’s activation codes
 */
export function useGetSoftwareSecret<TData = Awaited<ReturnType<typeof getSoftwareSecret>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftwareSecret>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSoftwareSecret>>,
          TError,
          Awaited<ReturnType<typeof getSoftwareSecret>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each reading goes into the audit log.
 *
 * Caller: a superuser.
 * @summary Read the secret of a software’s activation codes
 */
export function useGetSoftwareSecret<TData = Awaited<ReturnType<typeof getSoftwareSecret>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftwareSecret>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Each reading goes into the audit log.
 *
 * Caller: a superuser.
 * @summary Read the secret of a software’s activation codes
 */
export function useGetSoftwareSecret<TData = Awaited<ReturnType<typeof getSoftwareSecret>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSoftwareSecret>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSoftwareSecretQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






