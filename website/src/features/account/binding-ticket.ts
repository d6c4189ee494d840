import { BINDING_COOKIE } from '@app/contract';
import { readCookie } from '../../lib/cookies';

/** Left by a WeChat login whose account is not bound to a customer yet. */
export function readBindingTicket(): string | undefined {
  return readCookie(BINDING_COOKIE);
}

export function forgetBindingTicket(): void {
  document.cookie = `${BINDING_COOKIE}=; Path=/; Max-Age=0`;
}
