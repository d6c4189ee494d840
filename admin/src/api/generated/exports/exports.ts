/**
 * Generated from openapi/openapi.json by `npm run generate`. Do not edit.
 */
import {
  useQuery
} from '@tanstack/react-query';
import type {
  DataTag,
  DefinedInitialDataOptions,
  DefinedUseQueryResult,
  QueryClient,
  QueryFunction,
  QueryKey,
  UndefinedInitialDataOptions,
  UseQueryOptions,
  UseQueryResult
} from '@tanstack/react-query';

import type {
  ErrorDto,
  ExportActivitiesParams,
  ExportAttachmentsParams,
  ExportChannelsParams,
  ExportContactRequestsParams,
  ExportCustomersParams,
  ExportDeliveriesParams,
  ExportDevicesParams,
  ExportLogisticsParams,
  ExportMessagesParams,
  ExportOrdersParams,
  ExportPartsParams,
  ExportProductFilesParams,
  ExportProductOrdersParams,
  ExportProductsParams,
  ExportReportsParams,
  ExportRolesParams,
  ExportSavedRepliesParams,
  ExportServiceLogsParams,
  ExportSoftwareParams,
  ExportUsersParams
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

export const getExportActivitiesUrl = (params?: ExportActivitiesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-activities/export/?${stringifiedParams}` : `/api/aftersales-order-activities/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 公司名称, 类型, 主题, 说明, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_activity`.
 * @summary Export order activities
 */
export const exportActivities = async (params?: ExportActivitiesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportActivitiesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportActivitiesQueryKey = (params?: ExportActivitiesParams,) => {
    return [
    `/api/aftersales-order-activities/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportActivitiesQueryOptions = <TData = Awaited<ReturnType<typeof exportActivities>>, TError = ErrorType<ErrorDto>>(params?: ExportActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportActivitiesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportActivities>>> = ({ signal }) => exportActivities(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportActivities>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportActivitiesQueryResult = NonNullable<Awaited<ReturnType<typeof exportActivities>>>
export type ExportActivitiesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 公司名称, 类型, 主题, 说明, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_activity`.
 * @summary Export order activities
 */
export function useExportActivities<TData = Awaited<ReturnType<typeof exportActivities>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportActivitiesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportActivities>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportActivities>>,
          TError,
          Awaited<ReturnType<typeof exportActivities>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 公司名称, 类型, 主题, 说明, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_activity`.
 * @summary Export order activities
 */
export function useExportActivities<TData = Awaited<ReturnType<typeof exportActivities>>, TError = ErrorType<ErrorDto>>(
 params?: ExportActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportActivities>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportActivities>>,
          TError,
          Awaited<ReturnType<typeof exportActivities>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 公司名称, 类型, 主题, 说明, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_activity`.
 * @summary Export order activities
 */
export function useExportActivities<TData = Awaited<ReturnType<typeof exportActivities>>, TError = ErrorType<ErrorDto>>(
 params?: ExportActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 公司名称, 类型, 主题, 说明, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_activity`.
 * @summary Export order activities
 */
export function useExportActivities<TData = Awaited<ReturnType<typeof exportActivities>>, TError = ErrorType<ErrorDto>>(
 params?: ExportActivitiesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportActivities>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportActivitiesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportAttachmentsUrl = (params?: ExportAttachmentsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-attachments/export/?${stringifiedParams}` : `/api/aftersales-order-attachments/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 文件名, 类型, 发送方, 客户可见, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order attachments
 */
export const exportAttachments = async (params?: ExportAttachmentsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportAttachmentsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportAttachmentsQueryKey = (params?: ExportAttachmentsParams,) => {
    return [
    `/api/aftersales-order-attachments/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportAttachmentsQueryOptions = <TData = Awaited<ReturnType<typeof exportAttachments>>, TError = ErrorType<ErrorDto>>(params?: ExportAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAttachments>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportAttachmentsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportAttachments>>> = ({ signal }) => exportAttachments(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportAttachments>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportAttachmentsQueryResult = NonNullable<Awaited<ReturnType<typeof exportAttachments>>>
export type ExportAttachmentsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 文件名, 类型, 发送方, 客户可见, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order attachments
 */
export function useExportAttachments<TData = Awaited<ReturnType<typeof exportAttachments>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportAttachmentsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAttachments>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAttachments>>,
          TError,
          Awaited<ReturnType<typeof exportAttachments>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 文件名, 类型, 发送方, 客户可见, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order attachments
 */
export function useExportAttachments<TData = Awaited<ReturnType<typeof exportAttachments>>, TError = ErrorType<ErrorDto>>(
 params?: ExportAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAttachments>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAttachments>>,
          TError,
          Awaited<ReturnType<typeof exportAttachments>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 文件名, 类型, 发送方, 客户可见, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order attachments
 */
export function useExportAttachments<TData = Awaited<ReturnType<typeof exportAttachments>>, TError = ErrorType<ErrorDto>>(
 params?: ExportAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAttachments>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 文件名, 类型, 发送方, 客户可见, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order attachments
 */
export function useExportAttachments<TData = Awaited<ReturnType<typeof exportAttachments>>, TError = ErrorType<ErrorDto>>(
 params?: ExportAttachmentsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAttachments>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportAttachmentsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportLogisticsUrl = (params?: ExportLogisticsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","type","company"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-logistics/export/?${stringifiedParams}` : `/api/aftersales-order-logistics/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 快递公司, 运单号, 寄出时间, 签收时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Export logistics
 */
export const exportLogistics = async (params?: ExportLogisticsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportLogisticsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportLogisticsQueryKey = (params?: ExportLogisticsParams,) => {
    return [
    `/api/aftersales-order-logistics/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportLogisticsQueryOptions = <TData = Awaited<ReturnType<typeof exportLogistics>>, TError = ErrorType<ErrorDto>>(params?: ExportLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportLogisticsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportLogistics>>> = ({ signal }) => exportLogistics(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportLogistics>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportLogisticsQueryResult = NonNullable<Awaited<ReturnType<typeof exportLogistics>>>
export type ExportLogisticsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 快递公司, 运单号, 寄出时间, 签收时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Export logistics
 */
export function useExportLogistics<TData = Awaited<ReturnType<typeof exportLogistics>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportLogisticsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLogistics>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportLogistics>>,
          TError,
          Awaited<ReturnType<typeof exportLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 快递公司, 运单号, 寄出时间, 签收时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Export logistics
 */
export function useExportLogistics<TData = Awaited<ReturnType<typeof exportLogistics>>, TError = ErrorType<ErrorDto>>(
 params?: ExportLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLogistics>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportLogistics>>,
          TError,
          Awaited<ReturnType<typeof exportLogistics>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 快递公司, 运单号, 寄出时间, 签收时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Export logistics
 */
export function useExportLogistics<TData = Awaited<ReturnType<typeof exportLogistics>>, TError = ErrorType<ErrorDto>>(
 params?: ExportLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 快递公司, 运单号, 寄出时间, 签收时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_logistics`.
 * @summary Export logistics
 */
export function useExportLogistics<TData = Awaited<ReturnType<typeof exportLogistics>>, TError = ErrorType<ErrorDto>>(
 params?: ExportLogisticsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportLogistics>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportLogisticsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportMessagesUrl = (params?: ExportMessagesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-messages/export/?${stringifiedParams}` : `/api/aftersales-order-messages/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 发送方, 客户可见, 内容, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order messages
 */
export const exportMessages = async (params?: ExportMessagesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportMessagesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportMessagesQueryKey = (params?: ExportMessagesParams,) => {
    return [
    `/api/aftersales-order-messages/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportMessagesQueryOptions = <TData = Awaited<ReturnType<typeof exportMessages>>, TError = ErrorType<ErrorDto>>(params?: ExportMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMessages>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportMessagesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportMessages>>> = ({ signal }) => exportMessages(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportMessages>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportMessagesQueryResult = NonNullable<Awaited<ReturnType<typeof exportMessages>>>
export type ExportMessagesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 发送方, 客户可见, 内容, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order messages
 */
export function useExportMessages<TData = Awaited<ReturnType<typeof exportMessages>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportMessagesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMessages>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportMessages>>,
          TError,
          Awaited<ReturnType<typeof exportMessages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 发送方, 客户可见, 内容, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order messages
 */
export function useExportMessages<TData = Awaited<ReturnType<typeof exportMessages>>, TError = ErrorType<ErrorDto>>(
 params?: ExportMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMessages>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportMessages>>,
          TError,
          Awaited<ReturnType<typeof exportMessages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 发送方, 客户可见, 内容, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order messages
 */
export function useExportMessages<TData = Awaited<ReturnType<typeof exportMessages>>, TError = ErrorType<ErrorDto>>(
 params?: ExportMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMessages>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 发送方, 客户可见, 内容, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export order messages
 */
export function useExportMessages<TData = Awaited<ReturnType<typeof exportMessages>>, TError = ErrorType<ErrorDto>>(
 params?: ExportMessagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportMessages>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportMessagesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportPartsUrl = (params?: ExportPartsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-parts/export/?${stringifiedParams}` : `/api/aftersales-order-parts/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 配件名称, 旧件序列号, 新件序列号, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export replaced parts
 */
export const exportParts = async (params?: ExportPartsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportPartsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportPartsQueryKey = (params?: ExportPartsParams,) => {
    return [
    `/api/aftersales-order-parts/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportPartsQueryOptions = <TData = Awaited<ReturnType<typeof exportParts>>, TError = ErrorType<ErrorDto>>(params?: ExportPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportParts>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportPartsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportParts>>> = ({ signal }) => exportParts(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportParts>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportPartsQueryResult = NonNullable<Awaited<ReturnType<typeof exportParts>>>
export type ExportPartsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 配件名称, 旧件序列号, 新件序列号, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export replaced parts
 */
export function useExportParts<TData = Awaited<ReturnType<typeof exportParts>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportPartsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportParts>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportParts>>,
          TError,
          Awaited<ReturnType<typeof exportParts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 配件名称, 旧件序列号, 新件序列号, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export replaced parts
 */
export function useExportParts<TData = Awaited<ReturnType<typeof exportParts>>, TError = ErrorType<ErrorDto>>(
 params?: ExportPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportParts>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportParts>>,
          TError,
          Awaited<ReturnType<typeof exportParts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 配件名称, 旧件序列号, 新件序列号, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export replaced parts
 */
export function useExportParts<TData = Awaited<ReturnType<typeof exportParts>>, TError = ErrorType<ErrorDto>>(
 params?: ExportPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportParts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 配件名称, 旧件序列号, 新件序列号, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export replaced parts
 */
export function useExportParts<TData = Awaited<ReturnType<typeof exportParts>>, TError = ErrorType<ErrorDto>>(
 params?: ExportPartsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportParts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportPartsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportReportsUrl = (params?: ExportReportsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","after_sales_order","operator","problem_category","resolution_status"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-reports/export/?${stringifiedParams}` : `/api/aftersales-order-reports/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 问题类别, 处理结果, 给客户的说明, 内部报告, 签字人, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export reports
 */
export const exportReports = async (params?: ExportReportsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportReportsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportReportsQueryKey = (params?: ExportReportsParams,) => {
    return [
    `/api/aftersales-order-reports/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportReportsQueryOptions = <TData = Awaited<ReturnType<typeof exportReports>>, TError = ErrorType<ErrorDto>>(params?: ExportReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReports>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportReportsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportReports>>> = ({ signal }) => exportReports(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportReports>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportReportsQueryResult = NonNullable<Awaited<ReturnType<typeof exportReports>>>
export type ExportReportsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 问题类别, 处理结果, 给客户的说明, 内部报告, 签字人, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export reports
 */
export function useExportReports<TData = Awaited<ReturnType<typeof exportReports>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportReportsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReports>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportReports>>,
          TError,
          Awaited<ReturnType<typeof exportReports>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 问题类别, 处理结果, 给客户的说明, 内部报告, 签字人, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export reports
 */
export function useExportReports<TData = Awaited<ReturnType<typeof exportReports>>, TError = ErrorType<ErrorDto>>(
 params?: ExportReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReports>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportReports>>,
          TError,
          Awaited<ReturnType<typeof exportReports>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 问题类别, 处理结果, 给客户的说明, 内部报告, 签字人, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export reports
 */
export function useExportReports<TData = Awaited<ReturnType<typeof exportReports>>, TError = ErrorType<ErrorDto>>(
 params?: ExportReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReports>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 问题类别, 处理结果, 给客户的说明, 内部报告, 签字人, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_report`.
 * @summary Export reports
 */
export function useExportReports<TData = Awaited<ReturnType<typeof exportReports>>, TError = ErrorType<ErrorDto>>(
 params?: ExportReportsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportReports>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportReportsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportServiceLogsUrl = (params?: ExportServiceLogsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/aftersales-order-service-logs/export/?${stringifiedParams}` : `/api/aftersales-order-service-logs/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 内容, 开始时间, 结束时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Export service logs
 */
export const exportServiceLogs = async (params?: ExportServiceLogsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportServiceLogsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportServiceLogsQueryKey = (params?: ExportServiceLogsParams,) => {
    return [
    `/api/aftersales-order-service-logs/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportServiceLogsQueryOptions = <TData = Awaited<ReturnType<typeof exportServiceLogs>>, TError = ErrorType<ErrorDto>>(params?: ExportServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportServiceLogsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportServiceLogs>>> = ({ signal }) => exportServiceLogs(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportServiceLogs>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportServiceLogsQueryResult = NonNullable<Awaited<ReturnType<typeof exportServiceLogs>>>
export type ExportServiceLogsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 内容, 开始时间, 结束时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Export service logs
 */
export function useExportServiceLogs<TData = Awaited<ReturnType<typeof exportServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportServiceLogsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportServiceLogs>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportServiceLogs>>,
          TError,
          Awaited<ReturnType<typeof exportServiceLogs>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 内容, 开始时间, 结束时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Export service logs
 */
export function useExportServiceLogs<TData = Awaited<ReturnType<typeof exportServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params?: ExportServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportServiceLogs>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportServiceLogs>>,
          TError,
          Awaited<ReturnType<typeof exportServiceLogs>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 内容, 开始时间, 结束时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Export service logs
 */
export function useExportServiceLogs<TData = Awaited<ReturnType<typeof exportServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params?: ExportServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 类型, 内容, 开始时间, 结束时间, 备注, 经办人, 创建时间.
 *
 * Caller: staff with `aftersales.view_service_log`.
 * @summary Export service logs
 */
export function useExportServiceLogs<TData = Awaited<ReturnType<typeof exportServiceLogs>>, TError = ErrorType<ErrorDto>>(
 params?: ExportServiceLogsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportServiceLogs>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportServiceLogsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportOrdersUrl = (params?: ExportOrdersParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","status","priority","category","source","customer","device","product","server"];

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

  return stringifiedParams.length > 0 ? `/api/aftersales-orders/export/?${stringifiedParams}` : `/api/aftersales-orders/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 外部编号, 创建时间, 状态, 优先级, 类别, 公司名称, 联系人, 联系电话, 地址, 问题描述, 内部备注, 客户账号电话, 设备序列号, 负责人, 上门时间, 状态更新时间, 来源, 保内, 首次响应时间, 处理时限, 评分, 客户评价.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export service orders
 */
export const exportOrders = async (params?: ExportOrdersParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportOrdersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportOrdersQueryKey = (params?: ExportOrdersParams,) => {
    return [
    `/api/aftersales-orders/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportOrdersQueryOptions = <TData = Awaited<ReturnType<typeof exportOrders>>, TError = ErrorType<ErrorDto>>(params?: ExportOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportOrders>>> = ({ signal }) => exportOrders(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof exportOrders>>>
export type ExportOrdersQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 外部编号, 创建时间, 状态, 优先级, 类别, 公司名称, 联系人, 联系电话, 地址, 问题描述, 内部备注, 客户账号电话, 设备序列号, 负责人, 上门时间, 状态更新时间, 来源, 保内, 首次响应时间, 处理时限, 评分, 客户评价.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export service orders
 */
export function useExportOrders<TData = Awaited<ReturnType<typeof exportOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportOrdersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportOrders>>,
          TError,
          Awaited<ReturnType<typeof exportOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 外部编号, 创建时间, 状态, 优先级, 类别, 公司名称, 联系人, 联系电话, 地址, 问题描述, 内部备注, 客户账号电话, 设备序列号, 负责人, 上门时间, 状态更新时间, 来源, 保内, 首次响应时间, 处理时限, 评分, 客户评价.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export service orders
 */
export function useExportOrders<TData = Awaited<ReturnType<typeof exportOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ExportOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportOrders>>,
          TError,
          Awaited<ReturnType<typeof exportOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 外部编号, 创建时间, 状态, 优先级, 类别, 公司名称, 联系人, 联系电话, 地址, 问题描述, 内部备注, 客户账号电话, 设备序列号, 负责人, 上门时间, 状态更新时间, 来源, 保内, 首次响应时间, 处理时限, 评分, 客户评价.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export service orders
 */
export function useExportOrders<TData = Awaited<ReturnType<typeof exportOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ExportOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 工单号, 外部编号, 创建时间, 状态, 优先级, 类别, 公司名称, 联系人, 联系电话, 地址, 问题描述, 内部备注, 客户账号电话, 设备序列号, 负责人, 上门时间, 状态更新时间, 来源, 保内, 首次响应时间, 处理时限, 评分, 客户评价.
 *
 * Caller: staff with `aftersales.view_order`.
 * @summary Export service orders
 */
export function useExportOrders<TData = Awaited<ReturnType<typeof exportOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ExportOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportOrdersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportContactRequestsUrl = (params?: ExportContactRequestsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/contact-requests/export/?${stringifiedParams}` : `/api/contact-requests/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 姓名, 称呼, 公司名称, 电话, 邮箱, 希望的联系方式, 咨询产品, 留言, 创建时间.
 *
 * Caller: staff with `contacts.view_request`.
 * @summary Export contact requests
 */
export const exportContactRequests = async (params?: ExportContactRequestsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportContactRequestsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportContactRequestsQueryKey = (params?: ExportContactRequestsParams,) => {
    return [
    `/api/contact-requests/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportContactRequestsQueryOptions = <TData = Awaited<ReturnType<typeof exportContactRequests>>, TError = ErrorType<ErrorDto>>(params?: ExportContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportContactRequests>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportContactRequestsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportContactRequests>>> = ({ signal }) => exportContactRequests(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportContactRequests>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportContactRequestsQueryResult = NonNullable<Awaited<ReturnType<typeof exportContactRequests>>>
export type ExportContactRequestsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 姓名, 称呼, 公司名称, 电话, 邮箱, 希望的联系方式, 咨询产品, 留言, 创建时间.
 *
 * Caller: staff with `contacts.view_request`.
 * @summary Export contact requests
 */
export function useExportContactRequests<TData = Awaited<ReturnType<typeof exportContactRequests>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportContactRequestsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportContactRequests>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportContactRequests>>,
          TError,
          Awaited<ReturnType<typeof exportContactRequests>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 姓名, 称呼, 公司名称, 电话, 邮箱, 希望的联系方式, 咨询产品, 留言, 创建时间.
 *
 * Caller: staff with `contacts.view_request`.
 * @summary Export contact requests
 */
export function useExportContactRequests<TData = Awaited<ReturnType<typeof exportContactRequests>>, TError = ErrorType<ErrorDto>>(
 params?: ExportContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportContactRequests>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportContactRequests>>,
          TError,
          Awaited<ReturnType<typeof exportContactRequests>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 姓名, 称呼, 公司名称, 电话, 邮箱, 希望的联系方式, 咨询产品, 留言, 创建时间.
 *
 * Caller: staff with `contacts.view_request`.
 * @summary Export contact requests
 */
export function useExportContactRequests<TData = Awaited<ReturnType<typeof exportContactRequests>>, TError = ErrorType<ErrorDto>>(
 params?: ExportContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportContactRequests>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 姓名, 称呼, 公司名称, 电话, 邮箱, 希望的联系方式, 咨询产品, 留言, 创建时间.
 *
 * Caller: staff with `contacts.view_request`.
 * @summary Export contact requests
 */
export function useExportContactRequests<TData = Awaited<ReturnType<typeof exportContactRequests>>, TError = ErrorType<ErrorDto>>(
 params?: ExportContactRequestsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportContactRequests>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportContactRequestsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportCustomersUrl = (params?: ExportCustomersParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/customers/export/?${stringifiedParams}` : `/api/customers/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 公司名称, 联系人, 手机号, 地址, 备注, 启用, 已绑定微信, 创建时间.
 *
 * Caller: staff with `customers.view_customer`.
 * @summary Export customers
 */
export const exportCustomers = async (params?: ExportCustomersParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportCustomersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportCustomersQueryKey = (params?: ExportCustomersParams,) => {
    return [
    `/api/customers/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportCustomersQueryOptions = <TData = Awaited<ReturnType<typeof exportCustomers>>, TError = ErrorType<ErrorDto>>(params?: ExportCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCustomers>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportCustomersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportCustomers>>> = ({ signal }) => exportCustomers(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportCustomers>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportCustomersQueryResult = NonNullable<Awaited<ReturnType<typeof exportCustomers>>>
export type ExportCustomersQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 公司名称, 联系人, 手机号, 地址, 备注, 启用, 已绑定微信, 创建时间.
 *
 * Caller: staff with `customers.view_customer`.
 * @summary Export customers
 */
export function useExportCustomers<TData = Awaited<ReturnType<typeof exportCustomers>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportCustomersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCustomers>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCustomers>>,
          TError,
          Awaited<ReturnType<typeof exportCustomers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 公司名称, 联系人, 手机号, 地址, 备注, 启用, 已绑定微信, 创建时间.
 *
 * Caller: staff with `customers.view_customer`.
 * @summary Export customers
 */
export function useExportCustomers<TData = Awaited<ReturnType<typeof exportCustomers>>, TError = ErrorType<ErrorDto>>(
 params?: ExportCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCustomers>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportCustomers>>,
          TError,
          Awaited<ReturnType<typeof exportCustomers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 公司名称, 联系人, 手机号, 地址, 备注, 启用, 已绑定微信, 创建时间.
 *
 * Caller: staff with `customers.view_customer`.
 * @summary Export customers
 */
export function useExportCustomers<TData = Awaited<ReturnType<typeof exportCustomers>>, TError = ErrorType<ErrorDto>>(
 params?: ExportCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCustomers>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 公司名称, 联系人, 手机号, 地址, 备注, 启用, 已绑定微信, 创建时间.
 *
 * Caller: staff with `customers.view_customer`.
 * @summary Export customers
 */
export function useExportCustomers<TData = Awaited<ReturnType<typeof exportCustomers>>, TError = ErrorType<ErrorDto>>(
 params?: ExportCustomersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportCustomers>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportCustomersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportDevicesUrl = (params?: ExportDevicesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","customer","software","product"];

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

  return stringifiedParams.length > 0 ? `/api/devices/export/?${stringifiedParams}` : `/api/devices/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 序列号, 设备名称, 客户电话, 客户名称, 软件, 软件版本, 型号, 交付日期, 保修月数, 保修截止日, 在保, 授权到期日, CPU 序列号, 硬盘序列号, 相机序列号, PLC 序列号, 启用, 激活时间, 在线, 最近心跳, IP 地址, 创建时间.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Export devices
 */
export const exportDevices = async (params?: ExportDevicesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportDevicesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportDevicesQueryKey = (params?: ExportDevicesParams,) => {
    return [
    `/api/devices/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportDevicesQueryOptions = <TData = Awaited<ReturnType<typeof exportDevices>>, TError = ErrorType<ErrorDto>>(params?: ExportDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportDevicesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportDevices>>> = ({ signal }) => exportDevices(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportDevices>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportDevicesQueryResult = NonNullable<Awaited<ReturnType<typeof exportDevices>>>
export type ExportDevicesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 序列号, 设备名称, 客户电话, 客户名称, 软件, 软件版本, 型号, 交付日期, 保修月数, 保修截止日, 在保, 授权到期日, CPU 序列号, 硬盘序列号, 相机序列号, PLC 序列号, 启用, 激活时间, 在线, 最近心跳, IP 地址, 创建时间.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Export devices
 */
export function useExportDevices<TData = Awaited<ReturnType<typeof exportDevices>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportDevicesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDevices>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportDevices>>,
          TError,
          Awaited<ReturnType<typeof exportDevices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 序列号, 设备名称, 客户电话, 客户名称, 软件, 软件版本, 型号, 交付日期, 保修月数, 保修截止日, 在保, 授权到期日, CPU 序列号, 硬盘序列号, 相机序列号, PLC 序列号, 启用, 激活时间, 在线, 最近心跳, IP 地址, 创建时间.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Export devices
 */
export function useExportDevices<TData = Awaited<ReturnType<typeof exportDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ExportDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDevices>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportDevices>>,
          TError,
          Awaited<ReturnType<typeof exportDevices>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 序列号, 设备名称, 客户电话, 客户名称, 软件, 软件版本, 型号, 交付日期, 保修月数, 保修截止日, 在保, 授权到期日, CPU 序列号, 硬盘序列号, 相机序列号, PLC 序列号, 启用, 激活时间, 在线, 最近心跳, IP 地址, 创建时间.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Export devices
 */
export function useExportDevices<TData = Awaited<ReturnType<typeof exportDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ExportDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 序列号, 设备名称, 客户电话, 客户名称, 软件, 软件版本, 型号, 交付日期, 保修月数, 保修截止日, 在保, 授权到期日, CPU 序列号, 硬盘序列号, 相机序列号, PLC 序列号, 启用, 激活时间, 在线, 最近心跳, IP 地址, 创建时间.
 *
 * Caller: staff with `devices.view_device`.
 * @summary Export devices
 */
export function useExportDevices<TData = Awaited<ReturnType<typeof exportDevices>>, TError = ErrorType<ErrorDto>>(
 params?: ExportDevicesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDevices>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportDevicesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportChannelsUrl = (params?: ExportChannelsParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","kind"];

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

  return stringifiedParams.length > 0 ? `/api/notice-channels/export/?${stringifiedParams}` : `/api/notice-channels/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 类型, 启用, 事件, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export notice channels
 */
export const exportChannels = async (params?: ExportChannelsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportChannelsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportChannelsQueryKey = (params?: ExportChannelsParams,) => {
    return [
    `/api/notice-channels/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportChannelsQueryOptions = <TData = Awaited<ReturnType<typeof exportChannels>>, TError = ErrorType<ErrorDto>>(params?: ExportChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportChannels>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportChannelsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportChannels>>> = ({ signal }) => exportChannels(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportChannels>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportChannelsQueryResult = NonNullable<Awaited<ReturnType<typeof exportChannels>>>
export type ExportChannelsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 类型, 启用, 事件, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export notice channels
 */
export function useExportChannels<TData = Awaited<ReturnType<typeof exportChannels>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportChannelsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportChannels>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportChannels>>,
          TError,
          Awaited<ReturnType<typeof exportChannels>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 类型, 启用, 事件, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export notice channels
 */
export function useExportChannels<TData = Awaited<ReturnType<typeof exportChannels>>, TError = ErrorType<ErrorDto>>(
 params?: ExportChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportChannels>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportChannels>>,
          TError,
          Awaited<ReturnType<typeof exportChannels>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 类型, 启用, 事件, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export notice channels
 */
export function useExportChannels<TData = Awaited<ReturnType<typeof exportChannels>>, TError = ErrorType<ErrorDto>>(
 params?: ExportChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportChannels>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 类型, 启用, 事件, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export notice channels
 */
export function useExportChannels<TData = Awaited<ReturnType<typeof exportChannels>>, TError = ErrorType<ErrorDto>>(
 params?: ExportChannelsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportChannels>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportChannelsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportDeliveriesUrl = (params?: ExportDeliveriesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","channel","status","event"];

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

  return stringifiedParams.length > 0 ? `/api/notice-deliveries/export/?${stringifiedParams}` : `/api/notice-deliveries/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 渠道, 类型, 事件, 标题, 收件人, 状态, 尝试次数, 最近尝试, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export delivery log
 */
export const exportDeliveries = async (params?: ExportDeliveriesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportDeliveriesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportDeliveriesQueryKey = (params?: ExportDeliveriesParams,) => {
    return [
    `/api/notice-deliveries/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportDeliveriesQueryOptions = <TData = Awaited<ReturnType<typeof exportDeliveries>>, TError = ErrorType<ErrorDto>>(params?: ExportDeliveriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDeliveries>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportDeliveriesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportDeliveries>>> = ({ signal }) => exportDeliveries(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportDeliveries>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportDeliveriesQueryResult = NonNullable<Awaited<ReturnType<typeof exportDeliveries>>>
export type ExportDeliveriesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 渠道, 类型, 事件, 标题, 收件人, 状态, 尝试次数, 最近尝试, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export delivery log
 */
export function useExportDeliveries<TData = Awaited<ReturnType<typeof exportDeliveries>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportDeliveriesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDeliveries>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportDeliveries>>,
          TError,
          Awaited<ReturnType<typeof exportDeliveries>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 渠道, 类型, 事件, 标题, 收件人, 状态, 尝试次数, 最近尝试, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export delivery log
 */
export function useExportDeliveries<TData = Awaited<ReturnType<typeof exportDeliveries>>, TError = ErrorType<ErrorDto>>(
 params?: ExportDeliveriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDeliveries>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportDeliveries>>,
          TError,
          Awaited<ReturnType<typeof exportDeliveries>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 渠道, 类型, 事件, 标题, 收件人, 状态, 尝试次数, 最近尝试, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export delivery log
 */
export function useExportDeliveries<TData = Awaited<ReturnType<typeof exportDeliveries>>, TError = ErrorType<ErrorDto>>(
 params?: ExportDeliveriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDeliveries>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 渠道, 类型, 事件, 标题, 收件人, 状态, 尝试次数, 最近尝试, 失败原因, 创建时间.
 *
 * Caller: a superuser.
 * @summary Export delivery log
 */
export function useExportDeliveries<TData = Awaited<ReturnType<typeof exportDeliveries>>, TError = ErrorType<ErrorDto>>(
 params?: ExportDeliveriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportDeliveries>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportDeliveriesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportProductsUrl = (params?: ExportProductsParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/product-displays/export/?${stringifiedParams}` : `/api/product-displays/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 价格, 已发布, 创建时间.
 *
 * Caller: staff with `products.view_display`.
 * @summary Export products
 */
export const exportProducts = async (params?: ExportProductsParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportProductsUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportProductsQueryKey = (params?: ExportProductsParams,) => {
    return [
    `/api/product-displays/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportProductsQueryOptions = <TData = Awaited<ReturnType<typeof exportProducts>>, TError = ErrorType<ErrorDto>>(params?: ExportProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportProductsQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportProducts>>> = ({ signal }) => exportProducts(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportProducts>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportProductsQueryResult = NonNullable<Awaited<ReturnType<typeof exportProducts>>>
export type ExportProductsQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 价格, 已发布, 创建时间.
 *
 * Caller: staff with `products.view_display`.
 * @summary Export products
 */
export function useExportProducts<TData = Awaited<ReturnType<typeof exportProducts>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportProductsParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProducts>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProducts>>,
          TError,
          Awaited<ReturnType<typeof exportProducts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 价格, 已发布, 创建时间.
 *
 * Caller: staff with `products.view_display`.
 * @summary Export products
 */
export function useExportProducts<TData = Awaited<ReturnType<typeof exportProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProducts>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProducts>>,
          TError,
          Awaited<ReturnType<typeof exportProducts>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 价格, 已发布, 创建时间.
 *
 * Caller: staff with `products.view_display`.
 * @summary Export products
 */
export function useExportProducts<TData = Awaited<ReturnType<typeof exportProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 价格, 已发布, 创建时间.
 *
 * Caller: staff with `products.view_display`.
 * @summary Export products
 */
export function useExportProducts<TData = Awaited<ReturnType<typeof exportProducts>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductsParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProducts>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportProductsQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportProductFilesUrl = (params?: ExportProductFilesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/product-files/export/?${stringifiedParams}` : `/api/product-files/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 版本, 软件, 文件名, 大小（字节）, SHA-256, 仅限客户, 已发布, 发布时间, 创建时间.
 *
 * Caller: staff with `products.view_file`.
 * @summary Export product files
 */
export const exportProductFiles = async (params?: ExportProductFilesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportProductFilesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportProductFilesQueryKey = (params?: ExportProductFilesParams,) => {
    return [
    `/api/product-files/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportProductFilesQueryOptions = <TData = Awaited<ReturnType<typeof exportProductFiles>>, TError = ErrorType<ErrorDto>>(params?: ExportProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportProductFilesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportProductFiles>>> = ({ signal }) => exportProductFiles(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportProductFiles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportProductFilesQueryResult = NonNullable<Awaited<ReturnType<typeof exportProductFiles>>>
export type ExportProductFilesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 版本, 软件, 文件名, 大小（字节）, SHA-256, 仅限客户, 已发布, 发布时间, 创建时间.
 *
 * Caller: staff with `products.view_file`.
 * @summary Export product files
 */
export function useExportProductFiles<TData = Awaited<ReturnType<typeof exportProductFiles>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportProductFilesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductFiles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProductFiles>>,
          TError,
          Awaited<ReturnType<typeof exportProductFiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 版本, 软件, 文件名, 大小（字节）, SHA-256, 仅限客户, 已发布, 发布时间, 创建时间.
 *
 * Caller: staff with `products.view_file`.
 * @summary Export product files
 */
export function useExportProductFiles<TData = Awaited<ReturnType<typeof exportProductFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductFiles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProductFiles>>,
          TError,
          Awaited<ReturnType<typeof exportProductFiles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 版本, 软件, 文件名, 大小（字节）, SHA-256, 仅限客户, 已发布, 发布时间, 创建时间.
 *
 * Caller: staff with `products.view_file`.
 * @summary Export product files
 */
export function useExportProductFiles<TData = Awaited<ReturnType<typeof exportProductFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 英文名称, 说明, 英文说明, 标签, 版本, 软件, 文件名, 大小（字节）, SHA-256, 仅限客户, 已发布, 发布时间, 创建时间.
 *
 * Caller: staff with `products.view_file`.
 * @summary Export product files
 */
export function useExportProductFiles<TData = Awaited<ReturnType<typeof exportProductFiles>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductFilesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductFiles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportProductFilesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportProductOrdersUrl = (params?: ExportProductOrdersParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/product-orders/export/?${stringifiedParams}` : `/api/product-orders/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 订单号, 客户电话, 客户名称, 软件, 软件版本, 数量, 下单时间, 备注, 系统编号.
 *
 * Caller: staff with `products.view_order`.
 * @summary Export product orders
 */
export const exportProductOrders = async (params?: ExportProductOrdersParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportProductOrdersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportProductOrdersQueryKey = (params?: ExportProductOrdersParams,) => {
    return [
    `/api/product-orders/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportProductOrdersQueryOptions = <TData = Awaited<ReturnType<typeof exportProductOrders>>, TError = ErrorType<ErrorDto>>(params?: ExportProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportProductOrdersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportProductOrders>>> = ({ signal }) => exportProductOrders(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportProductOrders>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportProductOrdersQueryResult = NonNullable<Awaited<ReturnType<typeof exportProductOrders>>>
export type ExportProductOrdersQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 订单号, 客户电话, 客户名称, 软件, 软件版本, 数量, 下单时间, 备注, 系统编号.
 *
 * Caller: staff with `products.view_order`.
 * @summary Export product orders
 */
export function useExportProductOrders<TData = Awaited<ReturnType<typeof exportProductOrders>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportProductOrdersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductOrders>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProductOrders>>,
          TError,
          Awaited<ReturnType<typeof exportProductOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 订单号, 客户电话, 客户名称, 软件, 软件版本, 数量, 下单时间, 备注, 系统编号.
 *
 * Caller: staff with `products.view_order`.
 * @summary Export product orders
 */
export function useExportProductOrders<TData = Awaited<ReturnType<typeof exportProductOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductOrders>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportProductOrders>>,
          TError,
          Awaited<ReturnType<typeof exportProductOrders>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 订单号, 客户电话, 客户名称, 软件, 软件版本, 数量, 下单时间, 备注, 系统编号.
 *
 * Caller: staff with `products.view_order`.
 * @summary Export product orders
 */
export function useExportProductOrders<TData = Awaited<ReturnType<typeof exportProductOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 订单号, 客户电话, 客户名称, 软件, 软件版本, 数量, 下单时间, 备注, 系统编号.
 *
 * Caller: staff with `products.view_order`.
 * @summary Export product orders
 */
export function useExportProductOrders<TData = Awaited<ReturnType<typeof exportProductOrders>>, TError = ErrorType<ErrorDto>>(
 params?: ExportProductOrdersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportProductOrders>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportProductOrdersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportSoftwareUrl = (params?: ExportSoftwareParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/product-software/export/?${stringifiedParams}` : `/api/product-software/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 版本, 说明, 激活码算法, 启用, 创建时间.
 *
 * Caller: staff with `products.view_software`.
 * @summary Export software
 */
export const exportSoftware = async (params?: ExportSoftwareParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportSoftwareUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportSoftwareQueryKey = (params?: ExportSoftwareParams,) => {
    return [
    `/api/product-software/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportSoftwareQueryOptions = <TData = Awaited<ReturnType<typeof exportSoftware>>, TError = ErrorType<ErrorDto>>(params?: ExportSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportSoftwareQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportSoftware>>> = ({ signal }) => exportSoftware(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportSoftware>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportSoftwareQueryResult = NonNullable<Awaited<ReturnType<typeof exportSoftware>>>
export type ExportSoftwareQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 版本, 说明, 激活码算法, 启用, 创建时间.
 *
 * Caller: staff with `products.view_software`.
 * @summary Export software
 */
export function useExportSoftware<TData = Awaited<ReturnType<typeof exportSoftware>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportSoftwareParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSoftware>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSoftware>>,
          TError,
          Awaited<ReturnType<typeof exportSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 版本, 说明, 激活码算法, 启用, 创建时间.
 *
 * Caller: staff with `products.view_software`.
 * @summary Export software
 */
export function useExportSoftware<TData = Awaited<ReturnType<typeof exportSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ExportSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSoftware>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSoftware>>,
          TError,
          Awaited<ReturnType<typeof exportSoftware>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 版本, 说明, 激活码算法, 启用, 创建时间.
 *
 * Caller: staff with `products.view_software`.
 * @summary Export software
 */
export function useExportSoftware<TData = Awaited<ReturnType<typeof exportSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ExportSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 版本, 说明, 激活码算法, 启用, 创建时间.
 *
 * Caller: staff with `products.view_software`.
 * @summary Export software
 */
export function useExportSoftware<TData = Awaited<ReturnType<typeof exportSoftware>>, TError = ErrorType<ErrorDto>>(
 params?: ExportSoftwareParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSoftware>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportSoftwareQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportRolesUrl = (params?: ExportRolesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/roles/export/?${stringifiedParams}` : `/api/roles/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 标识, 权限, 人数, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export roles
 */
export const exportRoles = async (params?: ExportRolesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportRolesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportRolesQueryKey = (params?: ExportRolesParams,) => {
    return [
    `/api/roles/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportRolesQueryOptions = <TData = Awaited<ReturnType<typeof exportRoles>>, TError = ErrorType<ErrorDto>>(params?: ExportRolesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRoles>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportRolesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportRoles>>> = ({ signal }) => exportRoles(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportRoles>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportRolesQueryResult = NonNullable<Awaited<ReturnType<typeof exportRoles>>>
export type ExportRolesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 标识, 权限, 人数, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export roles
 */
export function useExportRoles<TData = Awaited<ReturnType<typeof exportRoles>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportRolesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRoles>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportRoles>>,
          TError,
          Awaited<ReturnType<typeof exportRoles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 标识, 权限, 人数, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export roles
 */
export function useExportRoles<TData = Awaited<ReturnType<typeof exportRoles>>, TError = ErrorType<ErrorDto>>(
 params?: ExportRolesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRoles>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportRoles>>,
          TError,
          Awaited<ReturnType<typeof exportRoles>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 标识, 权限, 人数, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export roles
 */
export function useExportRoles<TData = Awaited<ReturnType<typeof exportRoles>>, TError = ErrorType<ErrorDto>>(
 params?: ExportRolesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRoles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 名称, 标识, 权限, 人数, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export roles
 */
export function useExportRoles<TData = Awaited<ReturnType<typeof exportRoles>>, TError = ErrorType<ErrorDto>>(
 params?: ExportRolesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportRoles>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportRolesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportSavedRepliesUrl = (params?: ExportSavedRepliesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/saved-replies/export/?${stringifiedParams}` : `/api/saved-replies/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 标题, 内容, 创建时间.
 *
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Export saved replies
 */
export const exportSavedReplies = async (params?: ExportSavedRepliesParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportSavedRepliesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportSavedRepliesQueryKey = (params?: ExportSavedRepliesParams,) => {
    return [
    `/api/saved-replies/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportSavedRepliesQueryOptions = <TData = Awaited<ReturnType<typeof exportSavedReplies>>, TError = ErrorType<ErrorDto>>(params?: ExportSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSavedReplies>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportSavedRepliesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportSavedReplies>>> = ({ signal }) => exportSavedReplies(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportSavedReplies>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportSavedRepliesQueryResult = NonNullable<Awaited<ReturnType<typeof exportSavedReplies>>>
export type ExportSavedRepliesQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 标题, 内容, 创建时间.
 *
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Export saved replies
 */
export function useExportSavedReplies<TData = Awaited<ReturnType<typeof exportSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportSavedRepliesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSavedReplies>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSavedReplies>>,
          TError,
          Awaited<ReturnType<typeof exportSavedReplies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 标题, 内容, 创建时间.
 *
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Export saved replies
 */
export function useExportSavedReplies<TData = Awaited<ReturnType<typeof exportSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params?: ExportSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSavedReplies>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportSavedReplies>>,
          TError,
          Awaited<ReturnType<typeof exportSavedReplies>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 标题, 内容, 创建时间.
 *
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Export saved replies
 */
export function useExportSavedReplies<TData = Awaited<ReturnType<typeof exportSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params?: ExportSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSavedReplies>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 标题, 内容, 创建时间.
 *
 * Caller: staff with `aftersales.view_saved_reply`.
 * @summary Export saved replies
 */
export function useExportSavedReplies<TData = Awaited<ReturnType<typeof exportSavedReplies>>, TError = ErrorType<ErrorDto>>(
 params?: ExportSavedRepliesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportSavedReplies>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportSavedRepliesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportUsersUrl = (params?: ExportUsersParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/users/export/?${stringifiedParams}` : `/api/users/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 用户名, 姓名, 显示名, 邮箱, 角色, 超级管理员, 可登录后台, 启用, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export staff accounts
 */
export const exportUsers = async (params?: ExportUsersParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportUsersUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportUsersQueryKey = (params?: ExportUsersParams,) => {
    return [
    `/api/users/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportUsersQueryOptions = <TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<ErrorDto>>(params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportUsersQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportUsers>>> = ({ signal }) => exportUsers(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportUsersQueryResult = NonNullable<Awaited<ReturnType<typeof exportUsers>>>
export type ExportUsersQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 用户名, 姓名, 显示名, 邮箱, 角色, 超级管理员, 可登录后台, 启用, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export staff accounts
 */
export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportUsersParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportUsers>>,
          TError,
          Awaited<ReturnType<typeof exportUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 用户名, 姓名, 显示名, 邮箱, 角色, 超级管理员, 可登录后台, 启用, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export staff accounts
 */
export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<ErrorDto>>(
 params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportUsers>>,
          TError,
          Awaited<ReturnType<typeof exportUsers>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 用户名, 姓名, 显示名, 邮箱, 角色, 超级管理员, 可登录后台, 启用, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export staff accounts
 */
export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<ErrorDto>>(
 params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 用户名, 姓名, 显示名, 邮箱, 角色, 超级管理员, 可登录后台, 启用, 创建时间.
 *
 * Caller: staff with `users.view_user`.
 * @summary Export staff accounts
 */
export function useExportUsers<TData = Awaited<ReturnType<typeof exportUsers>>, TError = ErrorType<ErrorDto>>(
 params?: ExportUsersParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportUsers>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportUsersQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






