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
  GetCustomerTemplateParams,
  GetDeviceTemplateParams,
  GetOrderTemplateParams,
  GetProductOrderTemplateParams,
  ImportBodyDto,
  ImportReportDto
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

export const getImportOrdersUrl = () => {




  return `/api/aftersales-orders/import/`
}

/**
 * Rows match orders by number or reference, else by phone, details, date and device. No notices are sent. An empty cell keeps the stored value. Changing stored records also takes `aftersales.change_order`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `order_number` (工单号), `reference` (外部编号), `created_at` (创建时间), `status` (状态), `priority` (优先级), `category` (类别), `company_name` (公司名称), `contact_name` (联系人), `phone_number` (联系电话), `address` (地址), `details` (问题描述), `internal_notes` (内部备注), `customer_phone` (客户账号电话), `device_serial` (设备序列号), `served_by` (负责人), `visit_at` (上门时间), `status_updated_at` (状态更新时间).
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Import service orders
 */
export const importOrders = async (importBodyDto: ImportBodyDto, options?: Parameters<typeof http>[1]): Promise<ImportReportDto> => {
    const formData = new FormData();
if(importBodyDto.dry_run !== undefined) {
 formData.append(`dry_run`, importBodyDto.dry_run.toString())
 }
formData.append(`file`, importBodyDto.file);

  return http<ImportReportDto>(getImportOrdersUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getImportOrdersMutationKey = () => ['importOrders'] as const;

export const getImportOrdersMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importOrders>>, TError,ImportOrdersMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof importOrders>>, TError,ImportOrdersMutationVariables, TContext> => {

const mutationKey = getImportOrdersMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importOrders>>, ImportOrdersMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  importOrders(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ImportOrdersMutationResult = NonNullable<Awaited<ReturnType<typeof importOrders>>>
    export type ImportOrdersMutationBody = ImportBodyDto
    export type ImportOrdersMutationError = ErrorType<ErrorDto>
    export type ImportOrdersMutationVariables = {data: ImportBodyDto}

    /**
 * Rows match orders by number or reference, else by phone, details, date and device. No notices are sent. An empty cell keeps the stored value. Changing stored records also takes `aftersales.change_order`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `order_number` (工单号), `reference` (外部编号), `created_at` (创建时间), `status` (状态), `priority` (优先级), `category` (类别), `company_name` (公司名称), `contact_name` (联系人), `phone_number` (联系电话), `address` (地址), `details` (问题描述), `internal_notes` (内部备注), `customer_phone` (客户账号电话), `device_serial` (设备序列号), `served_by` (负责人), `visit_at` (上门时间), `status_updated_at` (状态更新时间).
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Import service orders
 */
export const useImportOrders = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importOrders>>, TError,ImportOrdersMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importOrders>>,
        TError,
        ImportOrdersMutationVariables,
        TContext
      > => {
      return useMutation(getImportOrdersMutationOptions(options), queryClient);
    }
    export const getGetOrderTemplateUrl = (params?: GetOrderTemplateParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/import_template/?${stringifiedParams}` : `/api/aftersales-orders/import_template/`
}

/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Download the template for importing service orders
 */
export const getOrderTemplate = async (params?: GetOrderTemplateParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getGetOrderTemplateUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetOrderTemplateQueryKey = (params?: GetOrderTemplateParams,) => {
    return [
    `/api/aftersales-orders/import_template/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetOrderTemplateQueryOptions = <TData = Awaited<ReturnType<typeof getOrderTemplate>>, TError = ErrorType<ErrorDto>>(params?: GetOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetOrderTemplateQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getOrderTemplate>>> = ({ signal }) => getOrderTemplate(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getOrderTemplate>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetOrderTemplateQueryResult = NonNullable<Awaited<ReturnType<typeof getOrderTemplate>>>
export type GetOrderTemplateQueryError = ErrorType<ErrorDto>


/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Download the template for importing service orders
 */
export function useGetOrderTemplate<TData = Awaited<ReturnType<typeof getOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetOrderTemplateParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderTemplate>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOrderTemplate>>,
          TError,
          Awaited<ReturnType<typeof getOrderTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Download the template for importing service orders
 */
export function useGetOrderTemplate<TData = Awaited<ReturnType<typeof getOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderTemplate>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getOrderTemplate>>,
          TError,
          Awaited<ReturnType<typeof getOrderTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Download the template for importing service orders
 */
export function useGetOrderTemplate<TData = Awaited<ReturnType<typeof getOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `aftersales.add_order`.
 * @summary Download the template for importing service orders
 */
export function useGetOrderTemplate<TData = Awaited<ReturnType<typeof getOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getOrderTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetOrderTemplateQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getImportCustomersUrl = () => {




  return `/api/customers/import/`
}

/**
 * Rows match customers by phone, in any spelling. A new auth code ends the customer’s sessions and unbinds WeChat. An empty cell keeps the stored value. Changing stored records also takes `customers.change_customer`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `company_name` (公司名称), `full_name` (联系人), `phone_number` (手机号), `auth_code` (授权码), `address` (地址), `remark` (备注), `is_active` (启用).
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Import customers
 */
export const importCustomers = async (importBodyDto: ImportBodyDto, options?: Parameters<typeof http>[1]): Promise<ImportReportDto> => {
    const formData = new FormData();
if(importBodyDto.dry_run !== undefined) {
 formData.append(`dry_run`, importBodyDto.dry_run.toString())
 }
formData.append(`file`, importBodyDto.file);

  return http<ImportReportDto>(getImportCustomersUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getImportCustomersMutationKey = () => ['importCustomers'] as const;

export const getImportCustomersMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importCustomers>>, TError,ImportCustomersMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof importCustomers>>, TError,ImportCustomersMutationVariables, TContext> => {

const mutationKey = getImportCustomersMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importCustomers>>, ImportCustomersMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  importCustomers(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ImportCustomersMutationResult = NonNullable<Awaited<ReturnType<typeof importCustomers>>>
    export type ImportCustomersMutationBody = ImportBodyDto
    export type ImportCustomersMutationError = ErrorType<ErrorDto>
    export type ImportCustomersMutationVariables = {data: ImportBodyDto}

    /**
 * Rows match customers by phone, in any spelling. A new auth code ends the customer’s sessions and unbinds WeChat. An empty cell keeps the stored value. Changing stored records also takes `customers.change_customer`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `company_name` (公司名称), `full_name` (联系人), `phone_number` (手机号), `auth_code` (授权码), `address` (地址), `remark` (备注), `is_active` (启用).
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Import customers
 */
export const useImportCustomers = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importCustomers>>, TError,ImportCustomersMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importCustomers>>,
        TError,
        ImportCustomersMutationVariables,
        TContext
      > => {
      return useMutation(getImportCustomersMutationOptions(options), queryClient);
    }
    export const getGetCustomerTemplateUrl = (params?: GetCustomerTemplateParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/customers/import_template/?${stringifiedParams}` : `/api/customers/import_template/`
}

/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Download the template for importing customers
 */
export const getCustomerTemplate = async (params?: GetCustomerTemplateParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getGetCustomerTemplateUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetCustomerTemplateQueryKey = (params?: GetCustomerTemplateParams,) => {
    return [
    `/api/customers/import_template/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetCustomerTemplateQueryOptions = <TData = Awaited<ReturnType<typeof getCustomerTemplate>>, TError = ErrorType<ErrorDto>>(params?: GetCustomerTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetCustomerTemplateQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getCustomerTemplate>>> = ({ signal }) => getCustomerTemplate(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getCustomerTemplate>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetCustomerTemplateQueryResult = NonNullable<Awaited<ReturnType<typeof getCustomerTemplate>>>
export type GetCustomerTemplateQueryError = ErrorType<ErrorDto>


/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Download the template for importing customers
 */
export function useGetCustomerTemplate<TData = Awaited<ReturnType<typeof getCustomerTemplate>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetCustomerTemplateParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerTemplate>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomerTemplate>>,
          TError,
          Awaited<ReturnType<typeof getCustomerTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Download the template for importing customers
 */
export function useGetCustomerTemplate<TData = Awaited<ReturnType<typeof getCustomerTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetCustomerTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerTemplate>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getCustomerTemplate>>,
          TError,
          Awaited<ReturnType<typeof getCustomerTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Download the template for importing customers
 */
export function useGetCustomerTemplate<TData = Awaited<ReturnType<typeof getCustomerTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetCustomerTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `customers.add_customer`.
 * @summary Download the template for importing customers
 */
export function useGetCustomerTemplate<TData = Awaited<ReturnType<typeof getCustomerTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetCustomerTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getCustomerTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetCustomerTemplateQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getImportDevicesUrl = () => {




  return `/api/devices/import/`
}

/**
 * Rows match devices by serial and software. Activation codes are kept, and never refused for want of a seat. An empty cell keeps the stored value. Changing stored records also takes `devices.change_device`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `serial_number` (序列号), `name` (设备名称), `customer_phone` (客户电话), `customer_name` (客户名称), `software_name` (软件), `software_version` (软件版本), `product_name` (型号), `activation_code` (激活码), `delivered_on` (交付日期), `warranty_months` (保修月数), `warranty_ends_on` (保修截止日), `license_expires_on` (授权到期日), `cpu_sn` (CPU 序列号), `disk_sn` (硬盘序列号), `camera_sn` (相机序列号), `plc_sn` (PLC 序列号), `is_active` (启用).
 *
 * Caller: staff with `devices.add_device`.
 * @summary Import devices
 */
export const importDevices = async (importBodyDto: ImportBodyDto, options?: Parameters<typeof http>[1]): Promise<ImportReportDto> => {
    const formData = new FormData();
if(importBodyDto.dry_run !== undefined) {
 formData.append(`dry_run`, importBodyDto.dry_run.toString())
 }
formData.append(`file`, importBodyDto.file);

  return http<ImportReportDto>(getImportDevicesUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getImportDevicesMutationKey = () => ['importDevices'] as const;

export const getImportDevicesMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importDevices>>, TError,ImportDevicesMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof importDevices>>, TError,ImportDevicesMutationVariables, TContext> => {

const mutationKey = getImportDevicesMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importDevices>>, ImportDevicesMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  importDevices(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ImportDevicesMutationResult = NonNullable<Awaited<ReturnType<typeof importDevices>>>
    export type ImportDevicesMutationBody = ImportBodyDto
    export type ImportDevicesMutationError = ErrorType<ErrorDto>
    export type ImportDevicesMutationVariables = {data: ImportBodyDto}

    /**
 * Rows match devices by serial and software. Activation codes are kept, and never refused for want of a seat. An empty cell keeps the stored value. Changing stored records also takes `devices.change_device`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `serial_number` (序列号), `name` (设备名称), `customer_phone` (客户电话), `customer_name` (客户名称), `software_name` (软件), `software_version` (软件版本), `product_name` (型号), `activation_code` (激活码), `delivered_on` (交付日期), `warranty_months` (保修月数), `warranty_ends_on` (保修截止日), `license_expires_on` (授权到期日), `cpu_sn` (CPU 序列号), `disk_sn` (硬盘序列号), `camera_sn` (相机序列号), `plc_sn` (PLC 序列号), `is_active` (启用).
 *
 * Caller: staff with `devices.add_device`.
 * @summary Import devices
 */
export const useImportDevices = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importDevices>>, TError,ImportDevicesMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importDevices>>,
        TError,
        ImportDevicesMutationVariables,
        TContext
      > => {
      return useMutation(getImportDevicesMutationOptions(options), queryClient);
    }
    export const getGetDeviceTemplateUrl = (params?: GetDeviceTemplateParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/devices/import_template/?${stringifiedParams}` : `/api/devices/import_template/`
}

/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Download the template for importing devices
 */
export const getDeviceTemplate = async (params?: GetDeviceTemplateParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getGetDeviceTemplateUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetDeviceTemplateQueryKey = (params?: GetDeviceTemplateParams,) => {
    return [
    `/api/devices/import_template/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetDeviceTemplateQueryOptions = <TData = Awaited<ReturnType<typeof getDeviceTemplate>>, TError = ErrorType<ErrorDto>>(params?: GetDeviceTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetDeviceTemplateQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getDeviceTemplate>>> = ({ signal }) => getDeviceTemplate(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getDeviceTemplate>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetDeviceTemplateQueryResult = NonNullable<Awaited<ReturnType<typeof getDeviceTemplate>>>
export type GetDeviceTemplateQueryError = ErrorType<ErrorDto>


/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Download the template for importing devices
 */
export function useGetDeviceTemplate<TData = Awaited<ReturnType<typeof getDeviceTemplate>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetDeviceTemplateParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceTemplate>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeviceTemplate>>,
          TError,
          Awaited<ReturnType<typeof getDeviceTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Download the template for importing devices
 */
export function useGetDeviceTemplate<TData = Awaited<ReturnType<typeof getDeviceTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetDeviceTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceTemplate>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getDeviceTemplate>>,
          TError,
          Awaited<ReturnType<typeof getDeviceTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Download the template for importing devices
 */
export function useGetDeviceTemplate<TData = Awaited<ReturnType<typeof getDeviceTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetDeviceTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `devices.add_device`.
 * @summary Download the template for importing devices
 */
export function useGetDeviceTemplate<TData = Awaited<ReturnType<typeof getDeviceTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetDeviceTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getDeviceTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetDeviceTemplateQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getImportProductOrdersUrl = () => {




  return `/api/product-orders/import/`
}

/**
 * Rows match orders by id, else by reference, customer and software, else by identical content. A row that may be a correction of a stored order is refused, so seats never double. An empty cell keeps the stored value. Changing stored records also takes `products.change_order`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `reference` (订单号), `customer_phone` (客户电话), `customer_name` (客户名称), `software_name` (软件), `software_version` (软件版本), `quantity` (数量), `created_at` (下单时间), `remark` (备注), `id` (系统编号).
 *
 * Caller: staff with `products.add_order`.
 * @summary Import product orders
 */
export const importProductOrders = async (importBodyDto: ImportBodyDto, options?: Parameters<typeof http>[1]): Promise<ImportReportDto> => {
    const formData = new FormData();
if(importBodyDto.dry_run !== undefined) {
 formData.append(`dry_run`, importBodyDto.dry_run.toString())
 }
formData.append(`file`, importBodyDto.file);

  return http<ImportReportDto>(getImportProductOrdersUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getImportProductOrdersMutationKey = () => ['importProductOrders'] as const;

export const getImportProductOrdersMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importProductOrders>>, TError,ImportProductOrdersMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof importProductOrders>>, TError,ImportProductOrdersMutationVariables, TContext> => {

const mutationKey = getImportProductOrdersMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof importProductOrders>>, ImportProductOrdersMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  importProductOrders(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type ImportProductOrdersMutationResult = NonNullable<Awaited<ReturnType<typeof importProductOrders>>>
    export type ImportProductOrdersMutationBody = ImportBodyDto
    export type ImportProductOrdersMutationError = ErrorType<ErrorDto>
    export type ImportProductOrdersMutationVariables = {data: ImportBodyDto}

    /**
 * Rows match orders by id, else by reference, customer and software, else by identical content. A row that may be a correction of a stored order is refused, so seats never double. An empty cell keeps the stored value. Changing stored records also takes `products.change_order`.
 *
 * All rows are saved or none. With errors in the file the status is 400, and the reply has the report’s members, with `errors` as its list. At most 100000 rows and 50 MiB.
 *
 * With `Accept: application/x-ndjson` the reply is lines of `{stage, done, total}`, and last the usual reply with its `statusCode`.
 *
 * Columns: `reference` (订单号), `customer_phone` (客户电话), `customer_name` (客户名称), `software_name` (软件), `software_version` (软件版本), `quantity` (数量), `created_at` (下单时间), `remark` (备注), `id` (系统编号).
 *
 * Caller: staff with `products.add_order`.
 * @summary Import product orders
 */
export const useImportProductOrders = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof importProductOrders>>, TError,ImportProductOrdersMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof importProductOrders>>,
        TError,
        ImportProductOrdersMutationVariables,
        TContext
      > => {
      return useMutation(getImportProductOrdersMutationOptions(options), queryClient);
    }
    export const getGetProductOrderTemplateUrl = (params?: GetProductOrderTemplateParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {

    if (value !== undefined) {
      normalizedParams.append(key, value === null ? 'null' : String(value))
    }
  });

  const stringifiedParams = normalizedParams.toString();

  return stringifiedParams.length > 0 ? `/api/product-orders/import_template/?${stringifiedParams}` : `/api/product-orders/import_template/`
}

/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `products.add_order`.
 * @summary Download the template for importing product orders
 */
export const getProductOrderTemplate = async (params?: GetProductOrderTemplateParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getGetProductOrderTemplateUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetProductOrderTemplateQueryKey = (params?: GetProductOrderTemplateParams,) => {
    return [
    `/api/product-orders/import_template/`, ...(params ? [params] : [])
    ] as const;
    }


export const getGetProductOrderTemplateQueryOptions = <TData = Awaited<ReturnType<typeof getProductOrderTemplate>>, TError = ErrorType<ErrorDto>>(params?: GetProductOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrderTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetProductOrderTemplateQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getProductOrderTemplate>>> = ({ signal }) => getProductOrderTemplate(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getProductOrderTemplate>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetProductOrderTemplateQueryResult = NonNullable<Awaited<ReturnType<typeof getProductOrderTemplate>>>
export type GetProductOrderTemplateQueryError = ErrorType<ErrorDto>


/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `products.add_order`.
 * @summary Download the template for importing product orders
 */
export function useGetProductOrderTemplate<TData = Awaited<ReturnType<typeof getProductOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  GetProductOrderTemplateParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrderTemplate>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProductOrderTemplate>>,
          TError,
          Awaited<ReturnType<typeof getProductOrderTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `products.add_order`.
 * @summary Download the template for importing product orders
 */
export function useGetProductOrderTemplate<TData = Awaited<ReturnType<typeof getProductOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetProductOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrderTemplate>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getProductOrderTemplate>>,
          TError,
          Awaited<ReturnType<typeof getProductOrderTemplate>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `products.add_order`.
 * @summary Download the template for importing product orders
 */
export function useGetProductOrderTemplate<TData = Awaited<ReturnType<typeof getProductOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetProductOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrderTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Headers follow `Accept-Language`. The workbook explains each column on its second sheet.
 *
 * Caller: staff with `products.add_order`.
 * @summary Download the template for importing product orders
 */
export function useGetProductOrderTemplate<TData = Awaited<ReturnType<typeof getProductOrderTemplate>>, TError = ErrorType<ErrorDto>>(
 params?: GetProductOrderTemplateParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getProductOrderTemplate>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetProductOrderTemplateQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






