import type { ReactElement } from 'react';
import { Admin, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router-dom';
import { areas } from './resources';
import { AreasContext } from './components/Slot';
import { Dashboard } from './dashboard';
import { BarePage, GuardedPage } from './layout/GuardedPage';
import { Layout } from './layout/Layout';
import { LoginPage } from './layout/LoginPage';
import { AccessDeniedPage, CrashPage, NotFoundPage } from './layout/problem-pages';
import { Spinner } from './components/Spinner';
import { theme } from './layout/theme';
import { createAuthProvider } from './providers/auth-provider';
import { dataProvider, queryClient } from './providers/data-provider';
import { i18nProvider } from './providers/i18n-provider';

const resources = areas.flatMap((area) => area.resources ?? []);
const pages = areas.flatMap((area) => area.pages ?? []);
const printPages = areas.flatMap((area) => area.printPages ?? []);
const authProvider = createAuthProvider(resources);

export function App(): ReactElement {
  return (
    <AreasContext value={areas}>
      <Admin
        authProvider={authProvider}
        dataProvider={dataProvider}
        i18nProvider={i18nProvider}
        queryClient={queryClient}
        theme={theme}
        darkTheme={null}
        layout={Layout}
        dashboard={Dashboard}
        loginPage={LoginPage}
        loading={Spinner}
        catchAll={NotFoundPage}
        accessDenied={AccessDeniedPage}
        error={CrashPage}
        requireAuth
        disableTelemetry
      >
        {resources.map(({ name, label, access: _, ...screens }) => (
          <Resource key={name} name={name} options={{ label }} {...screens} />
        ))}
        <CustomRoutes>
          {pages.map((page) => (
            <Route key={page.path} path={page.path} element={<GuardedPage page={page} />} />
          ))}
        </CustomRoutes>
        <CustomRoutes noLayout>
          {printPages.map((page) => (
            <Route key={page.path} path={page.path} element={<BarePage page={page} />} />
          ))}
        </CustomRoutes>
      </Admin>
    </AreasContext>
  );
}
