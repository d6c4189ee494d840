const client = (app, { filters, query } = {}) => ({
  input: { target: 'openapi/openapi.json', filters },
  output: {
    // The other paths are relative to this folder, whose index.ts exports everything in it.
    workspace: `${app}/src/api/generated`,
    target: 'api.ts',
    mode: 'tags-split',
    client: 'react-query',
    httpClient: 'fetch',
    clean: true,
    override: {
      header: () => ['Generated from openapi/openapi.json by `npm run generate`. Do not edit.'],
      mutator: { path: '../http.ts', name: 'http' },
      fetch: { includeHttpResponseReturnType: false },
      query: { version: 5, ...query },
    },
  },
});

export default {
  admin: client('admin', {
    // Of the outsiders' APIs, the admin reads only the site's content, for its letterhead.
    filters: { mode: 'exclude', tags: [/^customer-/, /^public-(?!site$)/, 'machines', 'health'] },
  }),
  website: client('website', {
    filters: { tags: [/^(public|customer)-/] },
    query: { useSuspenseQuery: true },
  }),
};
