import type { BuildScripts } from '@app/contract';
import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { usePageContext } from '../lib/page-context';

const PAUSE_MS = 1000;
const CUSTOMER_PATH = /^\/(portal|report|track)(\/|$)/;
const PUBLIC_PAGE = /^pages\/\w+$/;

function savesData(): boolean {
  // Only Chromium tells.
  const { connection } = navigator as { connection?: { saveData: boolean; effectiveType: string } };
  return !!connection && (connection.saveData || connection.effectiveType.endsWith('2g'));
}

/** Fills the browser's cache. An `import()` that failed would stay failed, and reload the page under the visitor. */
async function prefetch(build: string, everything: boolean): Promise<void> {
  const list = await fetch(`/builds/meta/${build}.json`);
  if (!list.ok) throw new Error(`The build's list of scripts answered ${list.status}`);
  const scripts = (await list.json()) as BuildScripts;
  const wanted = Object.entries(scripts).filter(([module]) => everything || PUBLIC_PAGE.test(module));
  for (const url of new Set(wanted.flatMap(([, urls]) => urls)))
    await (await fetch(url, { priority: 'low' })).blob();
}

/**
 * Has the next page's code ready before the click. A visitor gets the public pages. A customer gets everything, since
 * the signal in a workshop may be gone by the time that their report is sent.
 */
export function usePrefetch(): void {
  const { build } = usePageContext();
  const isCustomer = CUSTOMER_PATH.test(useLocation().pathname);
  useEffect(() => {
    if (!build || savesData()) return;
    const start = (): void =>
      void prefetch(build, isCustomer).catch((error: unknown) => console.warn('Could not prefetch', error));
    const timer = setTimeout(() => {
      if (document.readyState === 'complete') start();
      else addEventListener('load', start);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      removeEventListener('load', start);
    };
  }, [build, isCustomer]);
}
