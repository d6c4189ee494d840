const RELOAD_GUARD_MS = 10_000;
const BUILD_CHECK_MS = 10 * 60_000;

let outdated = false;

/** A script that fails to load was usually replaced by a new build. Once in ten seconds a path, so it cannot loop. */
export function reloadAfterFailedChunk(): void {
  // Where storage is refused this throws, which is better than reloading with no guard.
  const key = `reloaded ${location.pathname}`;
  if (Date.now() - Number(sessionStorage.getItem(key)) < RELOAD_GUARD_MS) return;
  sessionStorage.setItem(key, String(Date.now()));
  location.reload();
}

export function watchForNewBuild(build: string): void {
  const check = async (): Promise<void> => {
    if (document.hidden || !navigator.onLine) return;
    try {
      const response = await fetch(`/builds/latest.json?${Date.now()}`);
      outdated = ((await response.json()) as { id: string }).id !== build;
    } catch (error) {
      console.warn('Could not check for a new build', error);
    }
  };
  setInterval(() => void check(), BUILD_CHECK_MS);
  document.addEventListener('visibilitychange', () => void check());
}

/** For just after a navigation, when nothing typed can be lost. */
export function reloadIfOutdated(): void {
  if (outdated) location.reload();
}
