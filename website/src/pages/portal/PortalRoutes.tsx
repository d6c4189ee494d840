import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { ErrorPage } from '../ErrorPage';

/** Everything under /{lang}/portal. */
export default function PortalRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
