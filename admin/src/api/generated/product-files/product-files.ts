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
  CreateProductFileDto,
  DeletedDto,
  ErrorDto,
  ListProductFilesParams,
  ProductFileDto,
  UpdateProductFileDto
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

export const getListProductFilesUrl = (params?: ListProductFilesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","product","software"];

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

  return stringifiedParams.length > 0 ? `/api/product-files/?${stringifiedParams}` : `/api/product-files/`
}

/**
 * Caller: staff with `products.view_file`.
 * @summary List product files
 */
export const listProductFiles = async (params?: ListProductFilesParams, options?: Parameters<typeof http>[1]): Promise<ProductFileDto[]> => {

  return http<ProductFileDto[]>(getListProductFilesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListProductFilesQueryKey = (params?: ListProductFilesParams,) => {
    return [
    `/api/product-files/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListProductFilesQueryOptions = <TData = Awaited<ReturnType<typeof listProductFiles>>, TError = ErrorType<ErrorDto>>(params?: ListProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListProductFilesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listProductFiles>>> = ({ signal }) => listProductFiles(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listProductFiles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListProductFilesQueryResult = NonNullable<Awaited<ReturnType<typeof listProductFiles>>>
export type ListProductFilesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_file`.
 * @summary List product files
 */
export function useListProductFiles<TData = Awaited<ReturnType<typeof listProductFiles>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListProductFilesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductFiles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProductFiles>>,
          TError,
          Awaited<ReturnType<typeof listProductFiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_file`.
 * @summary List product files
 */
export function useListProductFiles<TData = Awaited<ReturnType<typeof listProductFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductFiles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listProductFiles>>,
          TError,
          Awaited<ReturnType<typeof listProductFiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_file`.
 * @summary List product files
 */
export function useListProductFiles<TData = Awaited<ReturnType<typeof listProductFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_file`.
 * @summary List product files
 */
export function useListProductFiles<TData = Awaited<ReturnType<typeof listProductFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ListProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listProductFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListProductFilesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getCreateProductFileUrl = () => {




  return `/api/product-files/`
}

/**
 * Caller: staff with `products.add_file`.
 * @summary Upload a product file
 */
export const createProductFile = async (createProductFileDto: CreateProductFileDto, options?: Parameters<typeof http>[1]): Promise<ProductFileDto> => {
    const formData = new FormData();
if(createProductFileDto.name !== undefined) {
 formData.append(`name`, createProductFileDto.name);
 }
if(createProductFileDto.name_en !== undefined) {
 formData.append(`name_en`, createProductFileDto.name_en);
 }
if(createProductFileDto.description !== undefined) {
 formData.append(`description`, createProductFileDto.description);
 }
if(createProductFileDto.description_en !== undefined) {
 formData.append(`description_en`, createProductFileDto.description_en);
 }
if(createProductFileDto.version !== undefined) {
 formData.append(`version`, createProductFileDto.version);
 }
if(createProductFileDto.tags !== undefined) {
 createProductFileDto.tags.forEach(value => formData.append(`tags`, value));
 }
if(createProductFileDto.tags_en !== undefined) {
 createProductFileDto.tags_en.forEach(value => formData.append(`tags_en`, value));
 }
if(createProductFileDto.products !== undefined) {
 createProductFileDto.products.forEach(value => formData.append(`products`, value.toString()));
 }
if(createProductFileDto.software !== undefined && createProductFileDto.software !== null) {
 formData.append(`software`, createProductFileDto.software.toString())
 }
if(createProductFileDto.customers_only !== undefined) {
 formData.append(`customers_only`, createProductFileDto.customers_only.toString())
 }
if(createProductFileDto.is_active !== undefined) {
 formData.append(`is_active`, createProductFileDto.is_active.toString())
 }
formData.append(`file`, createProductFileDto.file);

  return http<ProductFileDto>(getCreateProductFileUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getCreateProductFileMutationKey = () => ['createProductFile'] as const;

export const getCreateProductFileMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProductFile>>, TError,CreateProductFileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createProductFile>>, TError,CreateProductFileMutationVariables, TContext> => {

const mutationKey = getCreateProductFileMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createProductFile>>, CreateProductFileMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createProductFile(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateProductFileMutationResult = NonNullable<Awaited<ReturnType<typeof createProductFile>>>
    export type CreateProductFileMutationBody = CreateProductFileDto
    export type CreateProductFileMutationError = ErrorType<ErrorDto>
    export type CreateProductFileMutationVariables = {data: CreateProductFileDto}

    /**
 * Caller: staff with `products.add_file`.
 * @summary Upload a product file
 */
export const useCreateProductFile = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createProductFile>>, TError,CreateProductFileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createProductFile>>,
        TError,
        CreateProductFileMutationVariables,
        TContext
      > => {
      return useMutation(getCreateProductFileMutationOptions(options), queryClient);
    }
    export const getGetProductFileUrl = (id: number,) => {




  return `/api/product-files/${id}/`
}

/**
 * Caller: staff with `products.view_file`.
 * @summary Read about a product file
 */
export const getProductFile = async (id: number, options?: Parameters<typeof http>[1]): Promise<ProductFileDto> => {

  return http<ProductFileDto>(getGetProductFileUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetProductFileQueryKey = (id: number,) => {
    return [
    `/api/product-files/${id}/`
    ] as const;
    }


export const getGetProductFileQueryOptions = <TData = Awaited<ReturnType<typeof getProductFile>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProductFileQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProductFile>>> = ({ signal }) => getProductFile(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProductFile>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProductFileQueryResult = NonNullable<Awaited<ReturnType<typeof getProductFile>>>
export type GetProductFileQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `products.view_file`.
 * @summary Read about a product file
 */
export function useGetProductFile<TData = Awaited<ReturnType<typeof getProductFile>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductFile>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProductFile>>,
          TError,
          Awaited<ReturnType<typeof getProductFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_file`.
 * @summary Read about a product file
 */
export function useGetProductFile<TData = Awaited<ReturnType<typeof getProductFile>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductFile>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProductFile>>,
          TError,
          Awaited<ReturnType<typeof getProductFile>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_file`.
 * @summary Read about a product file
 */
export function useGetProductFile<TData = Awaited<ReturnType<typeof getProductFile>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `products.view_file`.
 * @summary Read about a product file
 */
export function useGetProductFile<TData = Awaited<ReturnType<typeof getProductFile>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductFile>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProductFileQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateProductFileUrl = (id: number,) => {




  return `/api/product-files/${id}/`
}

/**
 * A new `file` gets a new `url`, and the old one stops working. Without a file, the body may be JSON.
 *
 * Caller: staff with `products.change_file`.
 * @summary Change a product file
 */
export const updateProductFile = async (id: number,
    updateProductFileDto: UpdateProductFileDto, options?: Parameters<typeof http>[1]): Promise<ProductFileDto> => {
    const formData = new FormData();
if(updateProductFileDto.name !== undefined) {
 formData.append(`name`, updateProductFileDto.name);
 }
if(updateProductFileDto.name_en !== undefined) {
 formData.append(`name_en`, updateProductFileDto.name_en);
 }
if(updateProductFileDto.description !== undefined) {
 formData.append(`description`, updateProductFileDto.description);
 }
if(updateProductFileDto.description_en !== undefined) {
 formData.append(`description_en`, updateProductFileDto.description_en);
 }
if(updateProductFileDto.version !== undefined) {
 formData.append(`version`, updateProductFileDto.version);
 }
if(updateProductFileDto.tags !== undefined) {
 updateProductFileDto.tags.forEach(value => formData.append(`tags`, value));
 }
if(updateProductFileDto.tags_en !== undefined) {
 updateProductFileDto.tags_en.forEach(value => formData.append(`tags_en`, value));
 }
if(updateProductFileDto.products !== undefined) {
 updateProductFileDto.products.forEach(value => formData.append(`products`, value.toString()));
 }
if(updateProductFileDto.software !== undefined && updateProductFileDto.software !== null) {
 formData.append(`software`, updateProductFileDto.software.toString())
 }
if(updateProductFileDto.customers_only !== undefined) {
 formData.append(`customers_only`, updateProductFileDto.customers_only.toString())
 }
if(updateProductFileDto.is_active !== undefined) {
 formData.append(`is_active`, updateProductFileDto.is_active.toString())
 }
if(updateProductFileDto.file !== undefined) {
 formData.append(`file`, updateProductFileDto.file);
 }
if(updateProductFileDto.revision !== undefined) {
 formData.append(`revision`, updateProductFileDto.revision.toString())
 }

  return http<ProductFileDto>(getUpdateProductFileUrl(id),
  {
    ...options,
    method: 'PUT'
    ,
    body: formData
  }
);}





export const getUpdateProductFileMutationKey = () => ['updateProductFile'] as const;

export const getUpdateProductFileMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProductFile>>, TError,UpdateProductFileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateProductFile>>, TError,UpdateProductFileMutationVariables, TContext> => {

const mutationKey = getUpdateProductFileMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateProductFile>>, UpdateProductFileMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateProductFile(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateProductFileMutationResult = NonNullable<Awaited<ReturnType<typeof updateProductFile>>>
    export type UpdateProductFileMutationBody = UpdateProductFileDto
    export type UpdateProductFileMutationError = ErrorType<ErrorDto>
    export type UpdateProductFileMutationVariables = {id: number;data: UpdateProductFileDto}

    /**
 * A new `file` gets a new `url`, and the old one stops working. Without a file, the body may be JSON.
 *
 * Caller: staff with `products.change_file`.
 * @summary Change a product file
 */
export const useUpdateProductFile = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateProductFile>>, TError,UpdateProductFileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateProductFile>>,
        TError,
        UpdateProductFileMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateProductFileMutationOptions(options), queryClient);
    }
    export const getDeleteProductFileUrl = (id: number,) => {




  return `/api/product-files/${id}/`
}

/**
 * Caller: staff with `products.delete_file`.
 * @summary Delete a product file
 */
export const deleteProductFile = async (id: number, options?: Parameters<typeof http>[1]): Promise<DeletedDto> => {

  return http<DeletedDto>(getDeleteProductFileUrl(id),
  {
    ...options,
    method: 'DELETE'


  }
);}





export const getDeleteProductFileMutationKey = () => ['deleteProductFile'] as const;

export const getDeleteProductFileMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProductFile>>, TError,DeleteProductFileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof deleteProductFile>>, TError,DeleteProductFileMutationVariables, TContext> => {

const mutationKey = getDeleteProductFileMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof deleteProductFile>>, DeleteProductFileMutationVariables> = (props) => {
          const {id} = props ?? {};

          return  deleteProductFile(id,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type DeleteProductFileMutationResult = NonNullable<Awaited<ReturnType<typeof deleteProductFile>>>

    export type DeleteProductFileMutationError = ErrorType<ErrorDto>
    export type DeleteProductFileMutationVariables = {id: number}

    /**
 * Caller: staff with `products.delete_file`.
 * @summary Delete a product file
 */
export const useDeleteProductFile = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof deleteProductFile>>, TError,DeleteProductFileMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof deleteProductFile>>,
        TError,
        DeleteProductFileMutationVariables,
        TContext
      > => {
      return useMutation(getDeleteProductFileMutationOptions(options), queryClient);
    }
