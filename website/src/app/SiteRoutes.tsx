import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router';
import { paths } from '../lib/paths';
import { ErrorPage } from '../pages/ErrorPage';
import { lazyPage } from './lazy-page';

const ContactPage = lazyPage('pages/ContactPage', () => import('../pages/ContactPage'));
const DeviceRegistrationPage = lazyPage(
  'pages/DeviceRegistrationPage',
  () => import('../pages/DeviceRegistrationPage'),
);
const DownloadsPage = lazyPage('pages/DownloadsPage', () => import('../pages/DownloadsPage'));
const HomePage = lazyPage('pages/HomePage', () => import('../pages/HomePage'));
const PrivacyPage = lazyPage('pages/PrivacyPage', () => import('../pages/PrivacyPage'));
const ProductPage = lazyPage('pages/ProductPage', () => import('../pages/ProductPage'));
const ProductPreviewPage = lazyPage('pages/ProductPreviewPage', () => import('../pages/ProductPreviewPage'));
const ProductsPage = lazyPage('pages/ProductsPage', () => import('../pages/ProductsPage'));
const StoryPage = lazyPage('pages/StoryPage', () => import('../pages/StoryPage'));
const SupportPage = lazyPage('pages/SupportPage', () => import('../pages/SupportPage'));
const PortalRoutes = lazyPage('pages/portal/PortalRoutes', () => import('../pages/portal/PortalRoutes'));
const ReportPage = lazyPage('pages/portal/ReportPage', () => import('../pages/portal/ReportPage'));
const TrackPage = lazyPage('pages/portal/TrackPage', () => import('../pages/portal/TrackPage'));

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
      <Route path={paths.registerDevice} element={<DeviceRegistrationPage />} />
      <Route path={`${paths.portal}/*`} element={<PortalRoutes />} />
      <Route path={`${paths.report}/:label?`} element={<ReportPage />} />
      <Route path="/track/:token" element={<TrackPage />} />
      <Route path="*" element={<ErrorPage status={404} />} />
    </Routes>
  );
}
