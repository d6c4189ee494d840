import { lazy, type ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { paths } from '../lib/paths';
import { ErrorPage } from '../pages/ErrorPage';
import { HomePage } from '../pages/HomePage';
import { PrivacyPage } from '../pages/PrivacyPage';
import { ProductsPage } from '../pages/ProductsPage';
import { StoryPage } from '../pages/StoryPage';
import { SupportPage } from '../pages/SupportPage';

const ContactPage = lazy(() => import('../pages/ContactPage'));
const DownloadsPage = lazy(() => import('../pages/DownloadsPage'));
const ProductPage = lazy(() => import('../pages/ProductPage'));
const ProductPreviewPage = lazy(() => import('../pages/ProductPreviewPage'));
const DeviceRoutes = lazy(() => import('../pages/devices/DeviceRoutes'));
const PortalRoutes = lazy(() => import('../pages/portal/PortalRoutes'));
const ReportRoutes = lazy(() => import('../pages/portal/ReportRoutes'));
const TrackRoutes = lazy(() => import('../pages/portal/TrackRoutes'));

export function SiteRoutes(): ReactElement {
  return (
    <Routes>
      <Route index element={<HomePage />} />
      <Route path={paths.products} element={<ProductsPage />} />
      <Route path={`${paths.products}/:id/*`} element={<ProductPage />} />
      <Route path={paths.solutions} element={<StoryPage name="solutions" />} />
      <Route path={paths.downloads} element={<DownloadsPage />} />
      <Route path={paths.support} element={<SupportPage />} />
      <Route path={paths.about} element={<StoryPage name="about" />} />
      <Route path={paths.contact} element={<ContactPage />} />
      <Route path={paths.privacy} element={<PrivacyPage />} />
      <Route path="/preview/products/:id" element={<ProductPreviewPage />} />
      <Route path="/devices/*" element={<DeviceRoutes />} />
      <Route path="/portal/*" element={<PortalRoutes />} />
      <Route path="/report/*" element={<ReportRoutes />} />
      <Route path="/track/*" element={<TrackRoutes />} />
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
