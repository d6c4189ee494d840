import { startProduct } from './start-product';

/** Starts the server that the tests share, unless `E2E_URL` names a running one. */
export default async function globalSetup() {
  if (process.env.E2E_URL) return undefined;
  const port = process.env.E2E_PORT ?? '5190';
  const product = await startProduct(process.env.E2E_EMPTY ? 'start' : 'demo', {
    PORT: port,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    OUTGOING_HOSTS: '127.0.0.1',
  });
  process.env.E2E_URL = product.url;
  return product.stop;
}
