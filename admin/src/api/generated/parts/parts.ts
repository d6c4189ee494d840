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
  CreatePartDto,
  DeletedDto,
  ErrorDto,
  ListPartsParams,
  PartDto,
  UpdatePartDto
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

export const getListPartsUrl = (params?: ListPartsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-parts/?${stringifiedParams}` : `/api/aftersales-order-parts/`
}

/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List replaced parts
 */
export const listParts = async (params?: ListPartsParams, options?: Parameters<typeof http>[1]): Promise<PartDto[]> => {

  return http<PartDto[]>(getListPartsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListPartsQueryKey = (params?: ListPartsParams,) => {
    return [
    `/api/aftersales-order-parts/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListPartsQueryOptions = <TData = Awaited<ReturnType<typeof listParts>>, TError = ErrorType<ErrorDto>>(params?: ListPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listParts>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListPartsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listParts>>> = ({ signal }) => listParts(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listParts>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListPartsQueryResult = NonNullable<Awaited<ReturnType<typeof listParts>>>
export type ListPartsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List replaced parts
 */
export function useListParts<TData = Awaited<ReturnType<typeof listParts>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListPartsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listParts>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listParts>>,
          TError,
          Awaited<ReturnType<typeof listParts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List replaced parts
 */
export function useListParts<TData = Awaited<ReturnType<typeof listParts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listParts>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listParts>>,
          TError,
          Awaited<ReturnType<typeof listParts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List replaced parts
 */
export function useListParts<TData = Awaited<ReturnType<typeof listParts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listParts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary List replaced parts
 */
export function useListParts<TData = Awaited<ReturnType<typeof listParts>>, TError = ErrorType<ErrorDto>>(
 params?: ListPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listParts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListPartsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreatePartUrl = () => {




  return `/api/aftersales-order-parts/`
}

/**
 * Caller: staff with `aftersales.add_report`.
 * @summary Add a replaced part to an order
 */
export const createPart = async (createPartDto: CreatePartDto, options?: Parameters<typeof http>[1]): Promise<PartDto> => {

  return http<PartDto>(getCreatePartUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createPartDto)
  }
);}





export const getCreatePartMutationKey = () => ['createPart'] as const;

export const getCreatePartMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createPart>>, TError,CreatePartMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createPart>>, TError,CreatePartMutationVariables, TContext> => {

const mutationKey = getCreatePartMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createPart>>, CreatePartMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createPart(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreatePartMutationResult = NonNullable<Awaited<ReturnType<typeof createPart>>>
    export type CreatePartMutationBody = CreatePartDto
    export type CreatePartMutationError = ErrorType<ErrorDto>
    export type CreatePartMutationVariables = {data: CreatePartDto}

    /**
 * Caller: staff with `aftersales.add_report`.
 * @summary Add a replaced part to an order
 */
export const useCreatePart = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createPart>>, TError,CreatePartMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createPart>>,
        TError,
        CreatePartMutationVariables,
        TContext
      > => {
      return useMutation(getCreatePartMutationOptions(options), queryClient);
    }
    export const getGetPartUrl = (id: number,) => {




  return `/api/aftersales-order-parts/${id}/`
}

/**
 * Caller: staff with `aftersales.view_report`.
 * @summary Read a replaced part
 */
export const getPart = async (id: number, options?: Parameters<typeof http>[1]): Promise<PartDto> => {

  return http<PartDto>(getGetPartUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetPartQueryKey = (id: number,) => {
    return [
    `/api/aftersales-order-parts/${id}/`
    ] as const;
    }


export const getGetPartQueryOptions = <TData = Awaited<ReturnType<typeof getPart>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPart>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetPartQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getPart>>> = ({ signal }) => getPart(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getPart>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetPartQueryResult = NonNullable<Awaited<ReturnType<typeof getPart>>>
export type GetPartQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `aftersales.view_report`.
 * @summary Read a replaced part
 */
export function useGetPart<TData = Awaited<ReturnType<typeof getPart>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPart>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPart>>,
          TError,
          Awaited<ReturnType<typeof getPart>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary Read a replaced part
 */
export function useGetPart<TData = Awaited<ReturnType<typeof getPart>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPart>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getPart>>,
          TError,
          Awaited<ReturnType<typeof getPart>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary Read a replaced part
 */
export function useGetPart<TData = Awaited<ReturnType<typeof getPart>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPart>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `aftersales.view_report`.
 * @summary Read a replaced part
 */
export function useGetPart<TData = Awaited<ReturnType<typeof getPart>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getPart>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetPartQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdatePartUrl = (id: number,) => {




  return `/api/aftersales-order-parts/${id}/`
}

/**
 * Caller: staff with `aftersales.change_report`.
 * @summary Change a replaced part
 */
export const updatePart = async (id: number,
    updatePartDto: UpdatePartDto, options?: Parameters<typeof http>[1]): Promise<PartDto> => {

  return http<PartDto>(getUpdatePartUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updatePartDto)
  }
);}





export const getUpdatePartMutationKey = () => ['updatePart'] as const;

export const getUpdatePartMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updatePart>>, TError,UpdatePartMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updatePart>>, TError,UpdatePartMutationVariables, TContext> => {

const mutationKey = getUpdatePartMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updatePart>>, UpdatePartMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updatePart(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdatePartMutationResult = NonNullable<Awaited<ReturnType<typeof updatePart>>>
    export type UpdatePartMutationBody = UpdatePartDto
    export type UpdatePartMutationError = ErrorType<ErrorDto>
    export type UpdatePartMutationVariables = {id: number;data: UpdatePartDto}

    /**
 * Caller: staff with `aftersales.change_report`.
 * @summary Change a replaced part
 */
export const useUpdatePart = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updatePart>>, TError,UpdatePartMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updatePart>>,
        TError,
        UpdatePartMutationVariables,
        TContext
      > => {
      return useMutation(getUpdatePartMutationOptions(options), queryClient);
    }
    export const getDeletePartUrl = (id: number,) => {




  return `/api/aftersales-order-parts/${id}/`
}

/**
 * Caller: staff with `aftersales.delete_report`.
 * @summary Delete a replaced part
 */
export const deletePart = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeletePartUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeletePartMutationKey = () => ['deletePart'] as const;

export const getDeletePartMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deletePart>>, TError,DeletePartMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deletePart>>, TError,DeletePartMutationVariables, TContext> => {

const mutationKey = getDeletePartMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deletePart>>, DeletePartMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deletePart(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeletePartMutationResult = NonNullable<Awaited<ReturnType<typeof deletePart>>>

    export type DeletePartMutationError = ErrorType<ErrorDto>
    export type DeletePartMutationVariables = {id: number}

    /**
 * Caller: staff with `aftersales.delete_report`.
 * @summary Delete a replaced part
 */
export const useDeletePart = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deletePart>>, TError,DeletePartMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deletePart>>,
        TError,
        DeletePartMutationVariables,
        TContext
      > => {
      return useMutation(getDeletePartMutationOptions(options), queryClient);
    }
