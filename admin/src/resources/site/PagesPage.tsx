import { PUBLIC_PATHS, SITE_PAGE } from '@app/contract';
import { Alert, Card, Tab, Tabs } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { getSitePage, updateSitePage, useListSitePages, type SitePageDto } from '../../api/generated';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { EditForm } from '../../forms/EditForm';
import { locale } from '../../i18n/locale';
import { PageInputs } from './PageInputs';
import { text } from './text';
import { ViewButton } from './ViewButton';

function PageForm({ page }: { page: SitePageDto }): ReactElement {
  return (
    <>
      {!page.is_reviewed && <Alert severity="info">{text.starter}</Alert>}
      <EditForm<SitePageDto>
        record={page}
        save={(changes) => updateSitePage(page.id, changes)}
        reload={() => getSitePage(page.id)}
      >
        <PageInputs name={page.name} />
      </EditForm>
    </>
  );
}

export default function PagesPage(): ReactElement {
  const { name } = useParams();
  const shown = SITE_PAGE.has(name) ? name : 'home';
  const pages = useListSitePages(undefined, { query: { gcTime: 0 } });
  return (
    <Page
      title={text.pages}
      subtitle={text.live}
      actions={<ViewButton path={PUBLIC_PATHS[shown]} label={text.viewPage} />}
      maxWidth={1000}
    >
      <Card>
        <Tabs value={shown} variant="scrollable" aria-label={text.pages}>
          {SITE_PAGE.choices(locale).map(({ id, name: label }) => (
            <Tab key={id} value={id} label={label} component={Link} to={`/site-pages/${id}`} />
          ))}
        </Tabs>
      </Card>
      <Loaded query={pages}>
        {(all) =>
          all.filter((page) => page.name === shown).map((page) => <PageForm key={page.id} page={page} />)
        }
      </Loaded>
    </Page>
  );
}
