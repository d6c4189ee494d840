import { useSyncExternalStore } from 'react';
import { hasCode } from '../api/api-error';
import { getLoginState, logIn, logOut, type LoginDto, type LoginStateDto } from '../api/generated';
import { onExpiredLogin } from '../api/http';
import type { Access } from '../lib/area';

let state: LoginStateDto | undefined;
let waiting: (() => void)[] = [];
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  listeners.forEach((listener) => listener());
}

function waitForLogin(): Promise<void> {
  return new Promise((resume) => {
    waiting.push(resume);
    announce();
  });
}

function setState(next: LoginStateDto | undefined): void {
  // Another tab has logged in as someone else, in whose name nothing on this page may be sent.
  if (state && next && next.user.id !== state.user.id) return location.reload();
  state = next;
  onExpiredLogin(next && waitForLogin);
  if (next) waiting.forEach((resume) => resume());
  waiting = [];
  announce();
}

export function isLoggedIn(): boolean {
  return state !== undefined;
}

/** Who is logged in. Every screen but the login page can count on it. */
export function session(): LoginStateDto {
  if (!state) throw new Error('Nobody is logged in.');
  return state;
}

export function can(access: Access | undefined): boolean {
  if (!state) return false;
  return !access || (access === 'superuser' ? state.user.is_superuser : state.permissions.includes(access));
}

export function useSession(): LoginStateDto | undefined {
  return useSyncExternalStore(subscribe, () => state);
}

/** True while calls are held back until the password is given again. */
export function useLoginExpired(): boolean {
  return useSyncExternalStore(subscribe, () => waiting.length > 0);
}

export async function loadSession(): Promise<void> {
  setState(await getLoginState());
}

export async function startSession(credentials: LoginDto): Promise<void> {
  setState(await logIn(credentials));
}

/** Starts the names under which this person's unsent forms are kept in the browser. */
export function draftPrefix(): string {
  return `admin.draft.${session().user.id}.`;
}

/** Ends with a page load, and leaves none of this person's data in the browser. */
export async function endSession(): Promise<void> {
  onExpiredLogin(undefined);
  try {
    await logOut();
  } catch (error) {
    onExpiredLogin(waitForLogin);
    if (!hasCode(error, 'access.unauthenticated')) throw error;
  }
  for (const key of Object.keys(localStorage))
    if (key.startsWith(draftPrefix())) localStorage.removeItem(key);
  location.assign(`${import.meta.env.BASE_URL}login`);
}
