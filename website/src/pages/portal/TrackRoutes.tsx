import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { ErrorPage } from '../ErrorPage';
import { TrackPage } from './TrackPage';

/** Everything under /{lang}/track. */
export default function TrackRoutes(): ReactElement {
  return (
    <Routes>
      <Route path=":token" element={<TrackPage />} />
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
