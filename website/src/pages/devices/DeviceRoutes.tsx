import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { ErrorPage } from '../ErrorPage';
import { DeviceRegistrationPage } from './DeviceRegistrationPage';

/** Everything under /{lang}/devices. */
export default function DeviceRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="register" element={<DeviceRegistrationPage />} />
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
