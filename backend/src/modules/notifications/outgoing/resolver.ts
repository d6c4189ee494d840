import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { Injectable } from '@nestjs/common';

/** Every channel's host is looked up here, even a bare address, so a test that replaces it decides what can be reached. */
@Injectable()
export class Resolver {
  addressesOf(host: string): Promise<LookupAddress[]> {
    return lookup(host, { all: true });
  }
}
