// Many connections at once, for a set time, on what a working day is made of.
import { any } from './draws.mjs';
import { call } from './server.mjs';

const CONNECTIONS = 200;
const SAMPLES = 10;

/** How many of every hundred requests go to the cases whose names match. */
const MIX = [
  [25, /^GET \/\{lang\}/],
  [20, /^GET \/api\/(aftersales-orders|customers|devices|cust-as-order)\/\{id\}\/(activities\/)?$/],
  [20, /^GET \/api\/(aftersales-orders|customers|devices|cust-as-order)\/( (status|customer|server)=.*)?$/],
  [10, /^GET \/api\/(aftersales-orders|customers)\/ q=/],
  [10, /upload_info/],
  [15, /^(POST|PUT) \/api\/(aftersales|customers)/],
];

export async function mixedLoad(server, cases, seconds) {
  const lots = MIX.flatMap(([share, pattern]) =>
    Array(share).fill(cases.filter(({ name }) => pattern.test(name))),
  );
  const statuses = {};
  const megabytes = [];
  const sampler = setInterval(() => megabytes.push(server.megabytes()), (seconds * 1000) / SAMPLES);
  const end = performance.now() + seconds * 1000;
  async function connection() {
    while (performance.now() < end) {
      const { status } = await call(server.origin, any(any(lots)).draw()).catch((error) => ({
        status: error.code,
      }));
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  clearInterval(sampler);
  const perSecond = Object.values(statuses).reduce((sum, count) => sum + count) / seconds;
  console.log(
    `${CONNECTIONS} connections for ${seconds} s: ${Math.round(perSecond)} requests a second, by status ${JSON.stringify(statuses)}`,
  );
  console.log(`Server memory in MB, at each tenth of the time: ${megabytes.join(' ')}`);
}
