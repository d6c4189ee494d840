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
  CreateProductOrderDto,
  DeletedDto,
  ErrorDto,
  ListProductOrdersParams,
  ProductOrderDto,
  UpdateProductOrderDto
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

export const getListProductOrdersUrl = (params?: ListProductOrdersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","customer","software"];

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

  return stringifiedParams.length > 0 ? `/api/product-orders/?${stringifiedParams}` : `/api/product-orders/`
}

/**
 * Caller: staff with `products.view_order`.
 * @summary List product orders
 */
export const listProductOrders = async (params?: ListProductOrdersParams, options?: Parameters<typeof http>[1]): Promise<ProductOrderDto[]> => {

  return http<ProductOrderDto[]>(getListProductOrdersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListProductOrdersQueryKey = (params?: ListProductOrdersParams,) => {
    return [
    `/api/product-orders/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListProductOrdersQueryOptions = <TData = Awaited<ReturnType<typeof listProductOrders>>, TError = ErrorType<ErrorDto>>(params?: ListProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListProductOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listProductOrders>>> = ({ signal }) => listProductOrders(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listProductOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListProductOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof listProductOrders>>>
export type ListProductOrdersQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_order`.
 * @summary List product orders
 */
export function useListProductOrders<TData = Awaited<ReturnType<typeof listProductOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListProductOrdersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProductOrders>>,
          TError,
          Awaited<ReturnType<typeof listProductOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_order`.
 * @summary List product orders
 */
export function useListProductOrders<TData = Awaited<ReturnType<typeof listProductOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProductOrders>>,
          TError,
          Awaited<ReturnType<typeof listProductOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_order`.
 * @summary List product orders
 */
export function useListProductOrders<TData = Awaited<ReturnType<typeof listProductOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_order`.
 * @summary List product orders
 */
export function useListProductOrders<TData = Awaited<ReturnType<typeof listProductOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ListProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListProductOrdersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateProductOrderUrl = () => {




  return `/api/product-orders/`
}

/**
 * Caller: staff with `products.add_order`.
 * @summary Record seats that a customer has bought
 */
export const createProductOrder = async (createProductOrderDto: CreateProductOrderDto, options?: Parameters<typeof http>[1]): Promise<ProductOrderDto> => {

  return http<ProductOrderDto>(getCreateProductOrderUrl(),
  {
    ...options,
    method: 'POST',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(createProductOrderDto)
  }
);}





export const getCreateProductOrderMutationKey = () => ['createProductOrder'] as const;

export const getCreateProductOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProductOrder>>, TError,CreateProductOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createProductOrder>>, TError,CreateProductOrderMutationVariables, TContext> => {

const mutationKey = getCreateProductOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createProductOrder>>, CreateProductOrderMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createProductOrder(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateProductOrderMutationResult = NonNullable<Awaited<ReturnType<typeof createProductOrder>>>
    export type CreateProductOrderMutationBody = CreateProductOrderDto
    export type CreateProductOrderMutationError = ErrorType<ErrorDto>
    export type CreateProductOrderMutationVariables = {data: CreateProductOrderDto}

    /**
 * Caller: staff with `products.add_order`.
 * @summary Record seats that a customer has bought
 */
export const useCreateProductOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProductOrder>>, TError,CreateProductOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createProductOrder>>,
        TError,
        CreateProductOrderMutationVariables,
        TContext
      > => {
      return useMutation(getCreateProductOrderMutationOptions(options), queryClient);
    }
    export const getGetProductOrderUrl = (id: number,) => {




  return `/api/product-orders/${id}/`
}

/**
 * Caller: staff with `products.view_order`.
 * @summary Read a product order
 */
export const getProductOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<ProductOrderDto> => {

  return http<ProductOrderDto>(getGetProductOrderUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetProductOrderQueryKey = (id: number,) => {
    return [
    `/api/product-orders/${id}/`
    ] as const;
    }


export const getGetProductOrderQueryOptions = <TData = Awaited<ReturnType<typeof getProductOrder>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProductOrderQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProductOrder>>> = ({ signal }) => getProductOrder(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProductOrder>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProductOrderQueryResult = NonNullable<Awaited<ReturnType<typeof getProductOrder>>>
export type GetProductOrderQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_order`.
 * @summary Read a product order
 */
export function useGetProductOrder<TData = Awaited<ReturnType<typeof getProductOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrder>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProductOrder>>,
          TError,
          Awaited<ReturnType<typeof getProductOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_order`.
 * @summary Read a product order
 */
export function useGetProductOrder<TData = Awaited<ReturnType<typeof getProductOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrder>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProductOrder>>,
          TError,
          Awaited<ReturnType<typeof getProductOrder>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_order`.
 * @summary Read a product order
 */
export function useGetProductOrder<TData = Awaited<ReturnType<typeof getProductOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_order`.
 * @summary Read a product order
 */
export function useGetProductOrder<TData = Awaited<ReturnType<typeof getProductOrder>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrder>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProductOrderQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateProductOrderUrl = (id: number,) => {




  return `/api/product-orders/${id}/`
}

/**
 * Machines that are already activated stay so, even with too few seats left.
 *
 * Caller: staff with `products.change_order`.
 * @summary Change a product order
 */
export const updateProductOrder = async (id: number,
    updateProductOrderDto: UpdateProductOrderDto, options?: Parameters<typeof http>[1]): Promise<ProductOrderDto> => {

  return http<ProductOrderDto>(getUpdateProductOrderUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateProductOrderDto)
  }
);}





export const getUpdateProductOrderMutationKey = () => ['updateProductOrder'] as const;

export const getUpdateProductOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProductOrder>>, TError,UpdateProductOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateProductOrder>>, TError,UpdateProductOrderMutationVariables, TContext> => {

const mutationKey = getUpdateProductOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateProductOrder>>, UpdateProductOrderMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateProductOrder(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateProductOrderMutationResult = NonNullable<Awaited<ReturnType<typeof updateProductOrder>>>
    export type UpdateProductOrderMutationBody = UpdateProductOrderDto
    export type UpdateProductOrderMutationError = ErrorType<ErrorDto>
    export type UpdateProductOrderMutationVariables = {id: number;data: UpdateProductOrderDto}

    /**
 * Machines that are already activated stay so, even with too few seats left.
 *
 * Caller: staff with `products.change_order`.
 * @summary Change a product order
 */
export const useUpdateProductOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProductOrder>>, TError,UpdateProductOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateProductOrder>>,
        TError,
        UpdateProductOrderMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateProductOrderMutationOptions(options), queryClient);
    }
    export const getDeleteProductOrderUrl = (id: number,) => {




  return `/api/product-orders/${id}/`
}

/**
 * Machines that are already activated stay so, even with too few seats left.
 *
 * Caller: staff with `products.delete_order`.
 * @summary Delete a product order
 */
export const deleteProductOrder = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteProductOrderUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteProductOrderMutationKey = () => ['deleteProductOrder'] as const;

export const getDeleteProductOrderMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProductOrder>>, TError,DeleteProductOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteProductOrder>>, TError,DeleteProductOrderMutationVariables, TContext> => {

const mutationKey = getDeleteProductOrderMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteProductOrder>>, DeleteProductOrderMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteProductOrder(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteProductOrderMutationResult = NonNullable<Awaited<ReturnType<typeof deleteProductOrder>>>

    export type DeleteProductOrderMutationError = ErrorType<ErrorDto>
    export type DeleteProductOrderMutationVariables = {id: number}

    /**
 * Machines that are already activated stay so, even with too few seats left.
 *
 * Caller: staff with `products.delete_order`.
 * @summary Delete a product order
 */
export const useDeleteProductOrder = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProductOrder>>, TError,DeleteProductOrderMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteProductOrder>>,
        TError,
        DeleteProductOrderMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteProductOrderMutationOptions(options), queryClient);
    }
