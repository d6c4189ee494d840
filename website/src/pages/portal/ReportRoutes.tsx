import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { ErrorPage } from '../ErrorPage';
import { ReportPage } from './ReportPage';

/** Everything under /{lang}/report. */
export default function ReportRoutes(): ReactElement {
  return (
    <Routes>
      <Route path=":label?" element={<ReportPage />} />
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
