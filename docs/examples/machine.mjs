// A machine's whole conversation with Beamdesk. It needs only Node 20.
//
//   node machine.mjs URL PHONE AUTH_CODE SOFTWARE_ID SERIAL   registers, verifies, sends a heartbeat, looks for an update
//   node machine.mjs verify SOFTWARE_ID SERIAL                verifies the saved licence, with no network
//
// It keeps machine.lic and public-key.pem in the current folder.
import { createHash, verify } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

/** Real software reads these from the hardware. */
const HARDWARE = {
  cpu_sn: 'SAMPLE-CPU',
  disk_sn: 'SAMPLE-DISK',
  camera_sn: 'SAMPLE-CAMERA',
  plc_sn: 'SAMPLE-PLC',
};

/** Returns what the licence says, or throws when it does not entitle this machine to run. */
function verifyLicense(license, publicKey, { software, serial, hardware }) {
  const [, signed, payload, signature] = /^(v1\.([\w-]+))\.([\w-]{85}[AQgw])$/.exec(license) ?? [];
  if (!signed || !verify(null, Buffer.from(signed), publicKey, Buffer.from(signature, 'base64url'))) {
    throw new Error('The licence is not genuine.');
  }
  const terms = JSON.parse(Buffer.from(payload, 'base64url').toString());
  if (terms.software !== software || terms.serial !== serial)
    throw new Error('The licence is for another machine.');
  if (terms.expires && new Date(terms.expires) <= new Date()) throw new Error('The licence has expired.');

  // Half of the parts are enough, so that a replaced disk does not stop the machine.
  const parts = Object.entries(terms.hardware);
  const sha256 = (text = '') => createHash('sha256').update(text).digest('hex');
  const matching = parts.filter(([part, digest]) => sha256(hardware[part]) === digest);
  if (matching.length < parts.length / 2) throw new Error('The licence is for other hardware.');
  return terms;
}

function verifySaved(software, serial) {
  const machine = { software: Number(software), serial, hardware: HARDWARE };
  const terms = verifyLicense(
    readFileSync('machine.lic', 'utf8'),
    readFileSync('public-key.pem', 'utf8'),
    machine,
  );
  console.log(`The licence is valid ${terms.expires ? `until ${terms.expires}` : 'with no expiry'}.`);
}

async function goOnline(url, phone_number, auth_code, software, serial) {
  async function call(path, body, headers) {
    const reply = await fetch(new URL(`/api${path}`, url), {
      method: body ? 'POST' : 'GET',
      headers: { 'Content-Type': 'application/json', 'Accept-Language': 'en', ...headers },
      body: JSON.stringify(body),
    });
    const answer = await reply.json();
    if (!reply.ok) throw new Error(`${answer.code}: ${answer.message}`);
    return answer;
  }

  // Real software has the key built in: one that is fetched or read from a file can be swapped.
  writeFileSync('public-key.pem', (await call('/devices/public_key/')).public_key);

  const request = { phone_number, auth_code, software: Number(software), serial_number: serial };
  const { company_name, activation_code, license } = await call('/devices/register/', request);
  writeFileSync('machine.lic', license);
  console.log(`Registered for ${company_name} with the code ${activation_code}.`);
  verifySaved(software, serial);

  const credential = { Authorization: `Device ${encodeURIComponent(serial)}:${activation_code}` };
  const { last_seen_at } = await call('/devices/upload_info/', HARDWARE, credential);
  console.log(`The heartbeat arrived at ${last_seen_at}.`);

  const { latest } = await call('/devices/check_update/', undefined, credential);
  console.log(
    latest ? `The newest file is ${latest.file_name}, SHA-256 ${latest.sha256}.` : 'No file is published.',
  );
}

const words = process.argv.slice(2);
try {
  if (words[0] === 'verify' && words.length === 3) verifySaved(words[1], words[2]);
  else if (words.length === 5) await goOnline(...words);
  else
    throw new Error('Usage: machine.mjs URL PHONE AUTH_CODE SOFTWARE_ID SERIAL | verify SOFTWARE_ID SERIAL');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
