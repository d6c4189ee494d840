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
  AuditEntryDto,
  ErrorDto,
  ExportAuditLogParams,
  ListAuditEntriesParams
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

export const getListAuditEntriesUrl = (params?: ListAuditEntriesParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","user","action","resource","record_id"];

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

  return stringifiedParams.length > 0 ? `/api/audit-log/?${stringifiedParams}` : `/api/audit-log/`
}

/**
 * Caller: a superuser.
 * @summary List who changed what
 */
export const listAuditEntries = async (params?: ListAuditEntriesParams, options?: Parameters<typeof http>[1]): Promise<AuditEntryDto[]> => {

  return http<AuditEntryDto[]>(getListAuditEntriesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListAuditEntriesQueryKey = (params?: ListAuditEntriesParams,) => {
    return [
    `/api/audit-log/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListAuditEntriesQueryOptions = <TData = Awaited<ReturnType<typeof listAuditEntries>>, TError = ErrorType<ErrorDto>>(params?: ListAuditEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditEntries>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListAuditEntriesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listAuditEntries>>> = ({ signal }) => listAuditEntries(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listAuditEntries>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListAuditEntriesQueryResult = NonNullable<Awaited<ReturnType<typeof listAuditEntries>>>
export type ListAuditEntriesQueryError = ErrorType<ErrorDto>


/**
 * Caller: a superuser.
 * @summary List who changed what
 */
export function useListAuditEntries<TData = Awaited<ReturnType<typeof listAuditEntries>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListAuditEntriesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditEntries>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAuditEntries>>,
          TError,
          Awaited<ReturnType<typeof listAuditEntries>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List who changed what
 */
export function useListAuditEntries<TData = Awaited<ReturnType<typeof listAuditEntries>>, TError = ErrorType<ErrorDto>>(
 params?: ListAuditEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditEntries>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listAuditEntries>>,
          TError,
          Awaited<ReturnType<typeof listAuditEntries>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List who changed what
 */
export function useListAuditEntries<TData = Awaited<ReturnType<typeof listAuditEntries>>, TError = ErrorType<ErrorDto>>(
 params?: ListAuditEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditEntries>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: a superuser.
 * @summary List who changed what
 */
export function useListAuditEntries<TData = Awaited<ReturnType<typeof listAuditEntries>>, TError = ErrorType<ErrorDto>>(
 params?: ListAuditEntriesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listAuditEntries>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListAuditEntriesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getExportAuditLogUrl = (params?: ExportAuditLogParams,) => {
  const normalizedParams = new URLSearchParams();

  Object.entries(params || {}).forEach(([key, value]) => {
    const explodeParameters = ["id","user","action","resource","record_id"];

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

  return stringifiedParams.length > 0 ? `/api/audit-log/export/?${stringifiedParams}` : `/api/audit-log/export/`
}

/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 时间, 操作人, 用户名, 操作, 对象, 记录编号, 记录, 内容, IP 地址.
 *
 * Caller: a superuser.
 * @summary Export the audit log
 */
export const exportAuditLog = async (params?: ExportAuditLogParams, options?: Parameters<typeof http>[1]): Promise<Blob> => {

  return http<Blob>(getExportAuditLogUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getExportAuditLogQueryKey = (params?: ExportAuditLogParams,) => {
    return [
    `/api/audit-log/export/`, ...(params ? [params] : [])
    ] as const;
    }


export const getExportAuditLogQueryOptions = <TData = Awaited<ReturnType<typeof exportAuditLog>>, TError = ErrorType<ErrorDto>>(params?: ExportAuditLogParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAuditLog>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getExportAuditLogQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof exportAuditLog>>> = ({ signal }) => exportAuditLog(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof exportAuditLog>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ExportAuditLogQueryResult = NonNullable<Awaited<ReturnType<typeof exportAuditLog>>>
export type ExportAuditLogQueryError = ErrorType<ErrorDto>


/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 时间, 操作人, 用户名, 操作, 对象, 记录编号, 记录, 内容, IP 地址.
 *
 * Caller: a superuser.
 * @summary Export the audit log
 */
export function useExportAuditLog<TData = Awaited<ReturnType<typeof exportAuditLog>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ExportAuditLogParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAuditLog>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAuditLog>>,
          TError,
          Awaited<ReturnType<typeof exportAuditLog>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 时间, 操作人, 用户名, 操作, 对象, 记录编号, 记录, 内容, IP 地址.
 *
 * Caller: a superuser.
 * @summary Export the audit log
 */
export function useExportAuditLog<TData = Awaited<ReturnType<typeof exportAuditLog>>, TError = ErrorType<ErrorDto>>(
 params?: ExportAuditLogParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAuditLog>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof exportAuditLog>>,
          TError,
          Awaited<ReturnType<typeof exportAuditLog>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 时间, 操作人, 用户名, 操作, 对象, 记录编号, 记录, 内容, IP 地址.
 *
 * Caller: a superuser.
 * @summary Export the audit log
 */
export function useExportAuditLog<TData = Awaited<ReturnType<typeof exportAuditLog>>, TError = ErrorType<ErrorDto>>(
 params?: ExportAuditLogParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAuditLog>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Takes the list’s filters. CSV streams with no limit; xlsx holds up to 100000 rows. Columns: 时间, 操作人, 用户名, 操作, 对象, 记录编号, 记录, 内容, IP 地址.
 *
 * Caller: a superuser.
 * @summary Export the audit log
 */
export function useExportAuditLog<TData = Awaited<ReturnType<typeof exportAuditLog>>, TError = ErrorType<ErrorDto>>(
 params?: ExportAuditLogParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof exportAuditLog>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getExportAuditLogQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






