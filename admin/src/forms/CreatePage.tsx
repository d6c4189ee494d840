import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import {
  useDataProvider,
  useRecordFromLocation,
  useRequireAccess,
  useResourceContext,
  useResourceDefinition,
} from 'react-admin';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { Page } from '../components/Page';
import { useGoBack } from '../hooks/use-go-back';
import { common } from '../i18n/common';
import { showPath } from '../lib/paths';
import { ApiForm } from './ApiForm';
import { FormFooter, PAGE_FORM } from './FormFooter';
import { withoutEmpty } from './without-empty';

interface CreatePageProps<Values extends FieldValues> {
  title: string;
  defaultValues?: DefaultValues<Values>;
  /** In place of the data provider's create, as for an upload. */
  save?: (values: Values) => Promise<{ id: number }>;
  /** Where to go next: by default the record's page, or else back. */
  next?: (id: number) => string;
  maxWidth?: number;
  /** `Section`s of inputs. */
  children: ReactNode;
}

/** A link can fill the form in through router state `record`. */
export function CreatePage<Values extends FieldValues>({
  title,
  defaultValues,
  save,
  next,
  maxWidth = 860,
  children,
}: CreatePageProps<Values>): ReactElement {
  const resource = useResourceContext() as string;
  const { hasShow } = useResourceDefinition();
  const dataProvider = useDataProvider();
  const navigate = useNavigate();
  const goBack = useGoBack(`/${resource}`);
  const prefilled = useRecordFromLocation();
  useRequireAccess({ resource, action: 'create' });

  const create = async (values: Values): Promise<void> => {
    const data = withoutEmpty(values);
    const { id } = save
      ? await save(data)
      : (await dataProvider.create<FieldValues, { id: number }>(resource, { data })).data;
    const path = next?.(id) ?? (hasShow ? showPath(resource, id) : undefined);
    if (path) await navigate(path, { replace: true });
    else goBack();
  };

  return (
    <Page title={title} backTo={`/${resource}`} maxWidth={maxWidth}>
      <ApiForm<Values>
        defaultValues={{ ...defaultValues, ...prefilled } as DefaultValues<Values>}
        onSubmit={create}
        done={common.saved}
        style={PAGE_FORM}
        guard
      >
        {children}
        <FormFooter>
          <Button onClick={goBack}>{common.cancel}</Button>
        </FormFooter>
      </ApiForm>
    </Page>
  );
}
