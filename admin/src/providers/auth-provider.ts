import type { AuthProvider } from 'react-admin';
import { hasCode } from '../api/api-error';
import type { Access, ResourceDescription } from '../lib/area';
import { can, endSession, isLoggedIn, loadSession, startSession } from './session';

const VERBS: Record<string, string> = { create: 'add', edit: 'change', delete: 'delete' };

/** Any failure here leads to the login page, and a busy server has not ended the login. */
async function loadSessionPatiently(): Promise<void> {
  try {
    await loadSession();
  } catch (error) {
    if (!hasCode(error, 'server.busy')) throw error;
    await new Promise((resume) => setTimeout(resume, 2000));
    await loadSessionPatiently();
  }
}

export function createAuthProvider(resources: ResourceDescription[]): AuthProvider {
  return {
    login: startSession,
    logout: async () => (isLoggedIn() ? endSession() : undefined),
    checkAuth: async () => (isLoggedIn() ? undefined : loadSessionPatiently()),
    // An expired login never gets here: the call waits for the password, and the page stays as it is.
    checkError: () => Promise.resolve(),
    canAccess: ({ resource, action }) => {
      const subject = resources.find(({ name }) => name === resource)?.access;
      return Promise.resolve(
        can(subject?.replace('.', `.${VERBS[action] ?? 'view'}_`) as Access | undefined),
      );
    },
  };
}
