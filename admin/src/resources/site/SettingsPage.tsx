import { PUBLIC_PATHS, SITE_LANGUAGE, SITE_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { BooleanInput, TextInput } from 'react-admin';
import {
  getSiteSettings,
  updateSiteSettings,
  useGetSiteSettings,
  type SiteSettingsDto,
} from '../../api/generated';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { Section } from '../../components/Section';
import { EditForm } from '../../forms/EditForm';
import { EnumInput } from '../../forms/EnumInput';
import { FieldGrid } from '../../forms/FieldGrid';
import { LimitedTextInput } from '../../forms/LimitedTextInput';
import { common } from '../../i18n/common';
import { BilingualInput } from '../../forms/bilingual-inputs';
import { PictureInput } from './PictureInput';
import { text } from './text';
import { ViewButton } from './ViewButton';

function CompanySection(): ReactElement {
  return (
    <Section title={text.company} hint={text.companyHint}>
      <BilingualInput source="fullName" label={text.fullName} limit={SITE_LIMITS.fullName} />
      <BilingualInput
        source="shortName"
        label={text.shortName}
        limit={SITE_LIMITS.shortName}
        helperText={text.shortNameHint}
      />
      <BilingualInput source="address" label={common.address} limit={SITE_LIMITS.address} />
      <BilingualInput source="hours" label={text.hours} limit={SITE_LIMITS.hours} />
      <FieldGrid>
        <LimitedTextInput source="phone" label={common.phone} limit={SITE_LIMITS.phone} />
        <LimitedTextInput source="email" label={common.email} limit={SITE_LIMITS.email} type="email" />
      </FieldGrid>
      <PictureInput source="logo" label={text.logo} hint={text.logoHint} />
    </Section>
  );
}

function RecordsSection(): ReactElement {
  return (
    <Section title={text.records} hint={text.recordsHint}>
      <FieldGrid columns={3}>
        <LimitedTextInput source="icp" label={text.icp} limit={SITE_LIMITS.icp} />
        <LimitedTextInput source="police" label={text.police} limit={SITE_LIMITS.police} />
        <LimitedTextInput
          source="policeCode"
          label={text.policeCode}
          limit={SITE_LIMITS.policeCode}
          helperText={text.policeCodeHint}
        />
      </FieldGrid>
      <PictureInput source="policeBadge" label={text.policeBadge} hint={text.policeBadgeHint} />
    </Section>
  );
}

function SearchSection(): ReactElement {
  return (
    <Section title={text.search}>
      <BilingualInput
        source="name"
        label={text.siteName}
        limit={SITE_LIMITS.name}
        helperText={text.siteNameHint}
      />
      <BilingualInput
        source="description"
        label={text.description}
        limit={SITE_LIMITS.description}
        rows={2}
        helperText={text.descriptionHint}
      />
      <FieldGrid>
        <TextInput
          source="url"
          label={text.url}
          helperText={text.urlHint}
          slotProps={{ htmlInput: { readOnly: true } }}
        />
        <EnumInput
          source="defaultLocale"
          label={text.defaultLocale}
          of={SITE_LANGUAGE}
          helperText={text.defaultLocaleHint}
        />
        <LimitedTextInput source="separator" label={text.separator} limit={SITE_LIMITS.separator} />
        <LimitedTextInput source="twitter" label={text.twitter} limit={SITE_LIMITS.twitter} placeholder="@" />
        <BooleanInput source="indexable" label={text.indexable} helperText={false} />
        <BooleanInput source="trailingSlash" label={text.trailingSlash} helperText={false} />
      </FieldGrid>
    </Section>
  );
}

export default function SettingsPage(): ReactElement {
  const settings = useGetSiteSettings({ query: { gcTime: 0 } });
  return (
    <Page
      title={text.settings}
      subtitle={text.live}
      actions={<ViewButton path={PUBLIC_PATHS.home} label={text.viewSite} />}
      maxWidth={1000}
    >
      <Loaded query={settings}>
        {(record) => (
          <EditForm<SiteSettingsDto> record={record} save={updateSiteSettings} reload={getSiteSettings}>
            <CompanySection />
            <RecordsSection />
            <SearchSection />
          </EditForm>
        )}
      </Loaded>
    </Page>
  );
}
