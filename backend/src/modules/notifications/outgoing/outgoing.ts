import { once } from 'node:events';
import { request, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { problem } from '../../../common/errors';
import { Config } from '../../../config';
import { Undelivered } from '../senders/undelivered';
import { hostOf, isPublicAddress } from './addresses';
import { Resolver } from './resolver';

const MAX_REPLY_BYTES = 64 * 1024;

const INTERNAL = wording(
  '{host} 是内网地址。如确需发送，请由运维将它加入 OUTGOING_HOSTS。',
  '{host} is an internal address. To send there, the operator must list it in OUTGOING_HOSTS.',
);

export interface HttpReply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

async function startOf(reply: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) >= MAX_REPLY_BYTES) break;
  }
  return Buffer.concat(chunks).toString();
}

/** Connections to hosts that a superuser has named. They cannot reach the server's own network unless the operator allows it. */
@Injectable()
export class Outgoing {
  constructor(
    private readonly resolver: Resolver,
    private readonly config: Config,
  ) {}

  isListed(host: string): boolean {
    return this.config.outgoingHosts.includes(host.toLowerCase());
  }

  /** Connects to the very addresses that it has checked, so DNS cannot change in between. `signal` ends the socket. */
  async connect(host: string, port: number, signal: AbortSignal): Promise<Socket> {
    const addresses = await this.resolver.addressesOf(host);
    if (
      !this.isListed(host) &&
      !addresses.every(({ address }) => isPublicAddress(address) || this.isListed(address))
    ) {
      throw new Undelivered(problem(INTERNAL, { host }), { retry: false });
    }
    signal.throwIfAborted();
    // The name is a placeholder: given a bare address, Node would skip `lookup`.
    const socket = connect({
      host: 'checked.invalid',
      port,
      signal,
      autoSelectFamily: true,
      lookup: (_name, _options, found) => setImmediate(found, null, addresses),
    });
    // Whoever uses the socket hears its errors. One that comes after they have left must not end the process.
    socket.on('error', () => undefined);
    await once(socket, 'connect');
    return socket;
  }

  /** Follows no redirect, and reads only the start of the reply. */
  async postJson(url: URL, body: string, signal: AbortSignal, headers: object = {}): Promise<HttpReply> {
    const host = hostOf(url);
    const secure = url.protocol === 'https:';
    const plain = await this.connect(host, Number(url.port || (secure ? 443 : 80)), signal);
    const socket = secure
      ? connectTls({ socket: plain, host, servername: isIP(host) ? undefined : host })
      : plain;
    try {
      const reply = await new Promise<IncomingMessage>((resolve, reject) => {
        const fixed = {
          Host: url.host,
          'Content-Type': 'application/json; charset=utf-8',
          'User-Agent': 'Beamdesk',
        };
        const options = { method: 'POST', protocol: 'http:', signal, headers: { ...fixed, ...headers } };
        request(url, { ...options, createConnection: () => socket }, resolve)
          .on('error', reject)
          .end(body);
      });
      return { status: reply.statusCode ?? 0, headers: reply.headers, text: await startOf(reply) };
    } finally {
      socket.destroy();
    }
  }
}
