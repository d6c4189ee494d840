import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { ErrorPage } from '../ErrorPage';
import { DevicesPage } from './DevicesPage';
import { DownloadsPage } from './DownloadsPage';
import { LoginPage } from './LoginPage';
import { NewOrderPage } from './NewOrderPage';
import { OrderPage } from './OrderPage';
import { OrdersPage } from './OrdersPage';
import { PortalLayout } from './PortalLayout';
import { ProfilePage } from './ProfilePage';

/** Everything under /{lang}/portal. */
export default function PortalRoutes(): ReactElement {
  return (
    <Routes>
      <Route path="login" element={<LoginPage />} />
      <Route element={<PortalLayout />}>
        <Route index element={<OrdersPage />} />
        <Route path="orders/new" element={<NewOrderPage />} />
        <Route path="orders/:id" element={<OrderPage />} />
        <Route path="devices" element={<DevicesPage />} />
        <Route path="downloads" element={<DownloadsPage />} />
        <Route path="profile" element={<ProfilePage />} />
      </Route>
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
