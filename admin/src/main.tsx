import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { App } from './App';
import { languageTag } from './i18n/locale';

const RELOAD_GUARD_MS = 10_000;

// After an upgrade the old build's screens are gone from the server, and a reload fetches the new ones.
window.addEventListener('vite:preloadError', () => {
  const key = `reloaded:${location.pathname}`;
  if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(key)) < RELOAD_GUARD_MS) return;
  sessionStorage.setItem(key, String(Date.now()));
  location.reload();
});

document.documentElement.lang = languageTag;

const router = createBrowserRouter([{ path: '*', element: <App /> }], { basename: import.meta.env.BASE_URL });

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
