import { buildDocument } from '../src/common/openapi';
import type { TestApp } from './test-app';

/** Every documented operation, with its path as the test client takes it. */
export function operationsOf({ app }: TestApp) {
  const document: any = buildDocument(app);
  const resolve = (schema) => {
    const reference = schema?.$ref ?? schema?.allOf?.[0].$ref;
    return reference ? { ...document.components.schemas[reference.split('/').at(-1)], ...schema } : schema;
  };
  const operations = Object.entries<any>(document.paths).flatMap(([path, item]) =>
    Object.entries<any>(item).map(([method, operation]) => ({
      ...operation,
      method,
      path: path.slice('/api'.length),
      name: `${method.toUpperCase()} ${path}`,
      access: operation['x-access'],
    })),
  );
  return { operations, resolve };
}
