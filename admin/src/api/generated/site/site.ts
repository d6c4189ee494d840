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
  CreateSitePictureDto,
  ErrorDto,
  ListSitePagesParams,
  SitePageDto,
  SitePictureDto,
  SiteSettingsDto,
  SiteTaskDto,
  UpdateSitePageDto,
  UpdateSiteSettingsDto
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

export const getListSitePagesUrl = (params?: ListSitePagesParams,) => {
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

  return stringifiedParams.length > 0 ? `/api/site-pages/?${stringifiedParams}` : `/api/site-pages/`
}

/**
 * Caller: staff with `site.view_content`.
 * @summary List the pages that an editor writes
 */
export const listSitePages = async (params?: ListSitePagesParams, options?: Parameters<typeof http>[1]): Promise<SitePageDto[]> => {

  return http<SitePageDto[]>(getListSitePagesUrl(params),
  {
    ...options,
    method: 'GET'


  }
);}





export const getListSitePagesQueryKey = (params?: ListSitePagesParams,) => {
    return [
    `/api/site-pages/`, ...(params ? [params] : [])
    ] as const;
    }


export const getListSitePagesQueryOptions = <TData = Awaited<ReturnType<typeof listSitePages>>, TError = ErrorType<ErrorDto>>(params?: ListSitePagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSitePages>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getListSitePagesQueryKey(params);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof listSitePages>>> = ({ signal }) => listSitePages(params, { signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof listSitePages>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type ListSitePagesQueryResult = NonNullable<Awaited<ReturnType<typeof listSitePages>>>
export type ListSitePagesQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `site.view_content`.
 * @summary List the pages that an editor writes
 */
export function useListSitePages<TData = Awaited<ReturnType<typeof listSitePages>>, TError = ErrorType<ErrorDto>>(
 params: undefined |  ListSitePagesParams, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSitePages>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSitePages>>,
          TError,
          Awaited<ReturnType<typeof listSitePages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary List the pages that an editor writes
 */
export function useListSitePages<TData = Awaited<ReturnType<typeof listSitePages>>, TError = ErrorType<ErrorDto>>(
 params?: ListSitePagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSitePages>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof listSitePages>>,
          TError,
          Awaited<ReturnType<typeof listSitePages>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary List the pages that an editor writes
 */
export function useListSitePages<TData = Awaited<ReturnType<typeof listSitePages>>, TError = ErrorType<ErrorDto>>(
 params?: ListSitePagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSitePages>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary List the pages that an editor writes
 */
export function useListSitePages<TData = Awaited<ReturnType<typeof listSitePages>>, TError = ErrorType<ErrorDto>>(
 params?: ListSitePagesParams, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof listSitePages>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getListSitePagesQueryOptions(params,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getGetSitePageUrl = (id: number,) => {




  return `/api/site-pages/${id}/`
}

/**
 * Caller: staff with `site.view_content`.
 * @summary Read a page in both languages
 */
export const getSitePage = async (id: number, options?: Parameters<typeof http>[1]): Promise<SitePageDto> => {

  return http<SitePageDto>(getGetSitePageUrl(id),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSitePageQueryKey = (id: number,) => {
    return [
    `/api/site-pages/${id}/`
    ] as const;
    }


export const getGetSitePageQueryOptions = <TData = Awaited<ReturnType<typeof getSitePage>>, TError = ErrorType<ErrorDto>>(id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSitePage>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSitePageQueryKey(id);



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSitePage>>> = ({ signal }) => getSitePage(id, { signal, ...requestOptions });





   return  { queryKey, queryFn, enabled: id !== null && id !== undefined, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSitePage>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSitePageQueryResult = NonNullable<Awaited<ReturnType<typeof getSitePage>>>
export type GetSitePageQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `site.view_content`.
 * @summary Read a page in both languages
 */
export function useGetSitePage<TData = Awaited<ReturnType<typeof getSitePage>>, TError = ErrorType<ErrorDto>>(
 id: number, options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSitePage>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSitePage>>,
          TError,
          Awaited<ReturnType<typeof getSitePage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary Read a page in both languages
 */
export function useGetSitePage<TData = Awaited<ReturnType<typeof getSitePage>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSitePage>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSitePage>>,
          TError,
          Awaited<ReturnType<typeof getSitePage>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary Read a page in both languages
 */
export function useGetSitePage<TData = Awaited<ReturnType<typeof getSitePage>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSitePage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary Read a page in both languages
 */
export function useGetSitePage<TData = Awaited<ReturnType<typeof getSitePage>>, TError = ErrorType<ErrorDto>>(
 id: number, options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSitePage>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSitePageQueryOptions(id,options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateSitePageUrl = (id: number,) => {




  return `/api/site-pages/${id}/`
}

/**
 * Visitors see the change on their next request.
 *
 * Caller: staff with `site.change_content`.
 * @summary Change a page
 */
export const updateSitePage = async (id: number,
    updateSitePageDto: UpdateSitePageDto, options?: Parameters<typeof http>[1]): Promise<SitePageDto> => {

  return http<SitePageDto>(getUpdateSitePageUrl(id),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateSitePageDto)
  }
);}





export const getUpdateSitePageMutationKey = () => ['updateSitePage'] as const;

export const getUpdateSitePageMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSitePage>>, TError,UpdateSitePageMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateSitePage>>, TError,UpdateSitePageMutationVariables, TContext> => {

const mutationKey = getUpdateSitePageMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateSitePage>>, UpdateSitePageMutationVariables> = (props) => {
          const {id,data} = props ?? {};

          return  updateSitePage(id,data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateSitePageMutationResult = NonNullable<Awaited<ReturnType<typeof updateSitePage>>>
    export type UpdateSitePageMutationBody = UpdateSitePageDto
    export type UpdateSitePageMutationError = ErrorType<ErrorDto>
    export type UpdateSitePageMutationVariables = {id: number;data: UpdateSitePageDto}

    /**
 * Visitors see the change on their next request.
 *
 * Caller: staff with `site.change_content`.
 * @summary Change a page
 */
export const useUpdateSitePage = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSitePage>>, TError,UpdateSitePageMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateSitePage>>,
        TError,
        UpdateSitePageMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateSitePageMutationOptions(options), queryClient);
    }
    export const getCreateSitePictureUrl = () => {




  return `/api/site-pictures/`
}

/**
 * Name it in a save within a day. It is public from then, and deleted once nothing shows it.
 *
 * Caller: staff with `site.change_content`.
 * @summary Upload a picture for a page or the settings
 */
export const createSitePicture = async (createSitePictureDto: CreateSitePictureDto, options?: Parameters<typeof http>[1]): Promise<SitePictureDto> => {
    const formData = new FormData();
formData.append(`image`, createSitePictureDto.image);

  return http<SitePictureDto>(getCreateSitePictureUrl(),
  {
    ...options,
    method: 'POST'
    ,
    body: formData
  }
);}





export const getCreateSitePictureMutationKey = () => ['createSitePicture'] as const;

export const getCreateSitePictureMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createSitePicture>>, TError,CreateSitePictureMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof createSitePicture>>, TError,CreateSitePictureMutationVariables, TContext> => {

const mutationKey = getCreateSitePictureMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof createSitePicture>>, CreateSitePictureMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  createSitePicture(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type CreateSitePictureMutationResult = NonNullable<Awaited<ReturnType<typeof createSitePicture>>>
    export type CreateSitePictureMutationBody = CreateSitePictureDto
    export type CreateSitePictureMutationError = ErrorType<ErrorDto>
    export type CreateSitePictureMutationVariables = {data: CreateSitePictureDto}

    /**
 * Name it in a save within a day. It is public from then, and deleted once nothing shows it.
 *
 * Caller: staff with `site.change_content`.
 * @summary Upload a picture for a page or the settings
 */
export const useCreateSitePicture = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof createSitePicture>>, TError,CreateSitePictureMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof createSitePicture>>,
        TError,
        CreateSitePictureMutationVariables,
        TContext
      > => {
      return useMutation(getCreateSitePictureMutationOptions(options), queryClient);
    }
    export const getGetSiteSettingsUrl = () => {




  return `/api/site-settings/`
}

/**
 * Caller: staff with `site.view_content`.
 * @summary Read the site’s settings and the company’s details
 */
export const getSiteSettings = async ( options?: Parameters<typeof http>[1]): Promise<SiteSettingsDto> => {

  return http<SiteSettingsDto>(getGetSiteSettingsUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSiteSettingsQueryKey = () => {
    return [
    `/api/site-settings/`
    ] as const;
    }


export const getGetSiteSettingsQueryOptions = <TData = Awaited<ReturnType<typeof getSiteSettings>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteSettings>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSiteSettingsQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSiteSettings>>> = ({ signal }) => getSiteSettings({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSiteSettings>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSiteSettingsQueryResult = NonNullable<Awaited<ReturnType<typeof getSiteSettings>>>
export type GetSiteSettingsQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `site.view_content`.
 * @summary Read the site’s settings and the company’s details
 */
export function useGetSiteSettings<TData = Awaited<ReturnType<typeof getSiteSettings>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteSettings>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSiteSettings>>,
          TError,
          Awaited<ReturnType<typeof getSiteSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary Read the site’s settings and the company’s details
 */
export function useGetSiteSettings<TData = Awaited<ReturnType<typeof getSiteSettings>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteSettings>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSiteSettings>>,
          TError,
          Awaited<ReturnType<typeof getSiteSettings>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary Read the site’s settings and the company’s details
 */
export function useGetSiteSettings<TData = Awaited<ReturnType<typeof getSiteSettings>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteSettings>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary Read the site’s settings and the company’s details
 */
export function useGetSiteSettings<TData = Awaited<ReturnType<typeof getSiteSettings>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteSettings>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSiteSettingsQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






export const getUpdateSiteSettingsUrl = () => {




  return `/api/site-settings/`
}

/**
 * Caller: staff with `site.change_content`.
 * @summary Change the site’s settings or the company’s details
 */
export const updateSiteSettings = async (updateSiteSettingsDto: UpdateSiteSettingsDto, options?: Parameters<typeof http>[1]): Promise<SiteSettingsDto> => {

  return http<SiteSettingsDto>(getUpdateSiteSettingsUrl(),
  {
    ...options,
    method: 'PUT',
    headers: getHeaders({ 'Content-Type': 'application/json' }, options?.headers),
    body: JSON.stringify(updateSiteSettingsDto)
  }
);}





export const getUpdateSiteSettingsMutationKey = () => ['updateSiteSettings'] as const;

export const getUpdateSiteSettingsMutationOptions = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSiteSettings>>, TError,UpdateSiteSettingsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
): UseMutationOptions<Awaited<ReturnType<typeof updateSiteSettings>>, TError,UpdateSiteSettingsMutationVariables, TContext> => {

const mutationKey = getUpdateSiteSettingsMutationKey();
const {mutation: mutationOptions, request: requestOptions} = options ?
      options.mutation && 'mutationKey' in options.mutation && options.mutation.mutationKey ?
      options
      : {...options, mutation: {...options.mutation, mutationKey}}
      : {mutation: { mutationKey, }, request: undefined};




      const mutationFn: MutationFunction<Awaited<ReturnType<typeof updateSiteSettings>>, UpdateSiteSettingsMutationVariables> = (props) => {
          const {data} = props ?? {};

          return  updateSiteSettings(data,requestOptions)
        }






  return  { mutationFn, ...mutationOptions }}

    export type UpdateSiteSettingsMutationResult = NonNullable<Awaited<ReturnType<typeof updateSiteSettings>>>
    export type UpdateSiteSettingsMutationBody = UpdateSiteSettingsDto
    export type UpdateSiteSettingsMutationError = ErrorType<ErrorDto>
    export type UpdateSiteSettingsMutationVariables = {data: UpdateSiteSettingsDto}

    /**
 * Caller: staff with `site.change_content`.
 * @summary Change the site’s settings or the company’s details
 */
export const useUpdateSiteSettings = <TError = ErrorType<ErrorDto>,
    TContext = unknown>(options?: { mutation?:UseMutationOptions<Awaited<ReturnType<typeof updateSiteSettings>>, TError,UpdateSiteSettingsMutationVariables, TContext>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient): UseMutationResult<
        Awaited<ReturnType<typeof updateSiteSettings>>,
        TError,
        UpdateSiteSettingsMutationVariables,
        TContext
      > => {
      return useMutation(getUpdateSiteSettingsMutationOptions(options), queryClient);
    }
    export const getGetSiteTasksUrl = () => {




  return `/api/site-settings/tasks/`
}

/**
 * Caller: staff with `site.view_content`.
 * @summary See what the site still needs filled in
 */
export const getSiteTasks = async ( options?: Parameters<typeof http>[1]): Promise<SiteTaskDto[]> => {

  return http<SiteTaskDto[]>(getGetSiteTasksUrl(),
  {
    ...options,
    method: 'GET'


  }
);}





export const getGetSiteTasksQueryKey = () => {
    return [
    `/api/site-settings/tasks/`
    ] as const;
    }


export const getGetSiteTasksQueryOptions = <TData = Awaited<ReturnType<typeof getSiteTasks>>, TError = ErrorType<ErrorDto>>( options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteTasks>>, TError, TData>>, request?: SecondParameter<typeof http>}
) => {

const {query: queryOptions, request: requestOptions} = options ?? {};

  const queryKey =  queryOptions?.queryKey ?? getGetSiteTasksQueryKey();



    const queryFn: QueryFunction<Awaited<ReturnType<typeof getSiteTasks>>> = ({ signal }) => getSiteTasks({ signal, ...requestOptions });





   return  { queryKey, queryFn, ...queryOptions} as UseQueryOptions<Awaited<ReturnType<typeof getSiteTasks>>, TError, TData> & { queryKey: DataTag<QueryKey, TData, TError> }
}

export type GetSiteTasksQueryResult = NonNullable<Awaited<ReturnType<typeof getSiteTasks>>>
export type GetSiteTasksQueryError = ErrorType<ErrorDto>


/**
 * Caller: staff with `site.view_content`.
 * @summary See what the site still needs filled in
 */
export function useGetSiteTasks<TData = Awaited<ReturnType<typeof getSiteTasks>>, TError = ErrorType<ErrorDto>>(
  options: { query:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteTasks>>, TError, TData>> & Pick<
        DefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSiteTasks>>,
          TError,
          Awaited<ReturnType<typeof getSiteTasks>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  DefinedUseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary See what the site still needs filled in
 */
export function useGetSiteTasks<TData = Awaited<ReturnType<typeof getSiteTasks>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteTasks>>, TError, TData>> & Pick<
        UndefinedInitialDataOptions<
          Awaited<ReturnType<typeof getSiteTasks>>,
          TError,
          Awaited<ReturnType<typeof getSiteTasks>>
        > , 'initialData'
      >, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary See what the site still needs filled in
 */
export function useGetSiteTasks<TData = Awaited<ReturnType<typeof getSiteTasks>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteTasks>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
  ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> }
/**
 * Caller: staff with `site.view_content`.
 * @summary See what the site still needs filled in
 */
export function useGetSiteTasks<TData = Awaited<ReturnType<typeof getSiteTasks>>, TError = ErrorType<ErrorDto>>(
  options?: { query?:Partial<UseQueryOptions<Awaited<ReturnType<typeof getSiteTasks>>, TError, TData>>, request?: SecondParameter<typeof http>}
 , queryClient?: QueryClient
 ):  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> } {

  const queryOptions = getGetSiteTasksQueryOptions(options)

  const query = useQuery(queryOptions, queryClient) as  UseQueryResult<TData, TError> & { queryKey: DataTag<QueryKey, TData, TError> };

  return withQueryKey(query, queryOptions.queryKey);
}






