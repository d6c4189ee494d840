import { Injectable } from '@nestjs/common';
import type { Actor } from '../../../common/access';
import { sameSecret, Secrets } from '../../../common/crypto';
import { AppError } from '../../../common/errors';
import type { Outsider } from './outsider';

/** An order's private link is its id and a signature, so nothing is stored and a repeated report gets the same one. */
@Injectable()
export class OrderLinks {
  constructor(private readonly secrets: Secrets) {}

  tokenFor(orderId: number): string {
    return `${orderId}-${this.secrets.sign('order link', String(orderId)).slice(0, 27)}`;
  }

  holderOf(actor: Actor, token: string): Outsider {
    const orderId = Number.parseInt(token);
    if (!sameSecret(token, this.tokenFor(orderId))) throw new AppError('record.not_found');
    return { actor, orderId, sender: 'reporter' };
  }
}
