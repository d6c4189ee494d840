import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpStaff } from '../http-staff';
import { useInstallations } from '../installations';

const installations = useInstallations();
const MIB = 1024 * 1024;
const METRICS_TOKEN = 'only-for-the-large-file-test';

/** Sends a file of numbered blocks without ever holding it, and gives its record and its true checksum. */
async function upload(staff: HttpStaff, mebibytes: number) {
  const digest = createHash('sha256');
  function* form() {
    yield '--edge\r\nContent-Disposition: form-data; name="file"; filename="large.zip"\r\n\r\n';
    for (let block = 0; block < mebibytes; block++) {
      const bytes = Buffer.alloc(MIB, `block ${block} `);
      digest.update(bytes);
      yield bytes;
    }
    yield '\r\n--edge--\r\n';
  }
  const { token } = await staff.post('/api-tokens/', { name: 'upload' });
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'multipart/form-data; boundary=edge' };
  const request = httpRequest(`${staff.url}/api/product-files/`, { method: 'POST', headers });
  const [[reply]] = await Promise.all([once(request, 'response'), pipeline(form(), request)]);
  return { file: (await json(reply)) as { url: string }, sha256: digest.digest('hex') };
}

/** Hangs up part of the way through, then asks for the rest. */
async function checksumOfResumed(url: string, breakAt: number) {
  const digest = createHash('sha256');
  let received = 0;
  const first = await fetch(url);
  for await (const chunk of first.body!) {
    digest.update(chunk);
    if ((received += chunk.length) >= breakAt) break;
  }
  const rest = await fetch(url, {
    headers: { Range: `bytes=${received}-`, 'If-Range': first.headers.get('ETag')! },
  });
  expect(rest.status).toBe(206);
  for await (const chunk of rest.body!) digest.update(chunk);
  return digest.digest('hex');
}

it('takes and resumes a 1 GiB file with under 100 MB of added memory', async () => {
  const { url } = await installations.start({ ...(await installations.create()), METRICS_TOKEN });
  const staff = await HttpStaff.logIn(url);
  const memory = async () => {
    const metrics = await fetch(`${url}/api/metrics/`, {
      headers: { Authorization: `Bearer ${METRICS_TOKEN}` },
    });
    return Number(/^process_resident_memory_bytes (\d+)/m.exec(await metrics.text())?.[1]);
  };
  const readings = [await memory()];
  let done = false;
  const watching = (async () => {
    while (!done) readings.push(await sleep(100).then(memory));
  })();

  try {
    const { file, sha256 } = await upload(staff, 1024);
    expect(file).toMatchObject({ size: 1024 * MIB, sha256 });
    expect(await checksumOfResumed(url + file.url, 400 * MIB)).toBe(sha256);
  } finally {
    done = true;
    await watching;
  }
  expect(Math.max(...readings) - readings[0]!).toBeLessThan(100e6);
});
