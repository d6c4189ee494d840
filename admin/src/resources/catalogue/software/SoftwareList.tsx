import { ENCRYPTION } from '@app/contract';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { SoftwareDto } from '../../../api/generated';
import { EnumField } from '../../../components/EnumField';
import { InactiveChip } from '../../../components/InactiveChip';
import { ResourceList } from '../../../components/ResourceList';
import { Time } from '../../../components/Time';
import { ActiveInput } from '../../../forms/FlagInput';
import { common } from '../../../i18n/common';
import { EditLink } from '../../../components/EditLink';
import { shared } from '../common/text';
import { text } from './text';

const Column = DataTable.Col<SoftwareDto>;

export default function SoftwareList(): ReactElement {
  return (
    <ResourceList<SoftwareDto>
      search={text.search}
      filters={<ActiveInput />}
      createLabel={text.create}
      emptyHint={text.empty}
      card={(software) => ({
        title: `${software.name} ${software.version}`,
        badge: <InactiveChip of={software} />,
        body: software.description,
        footer: <EnumField of={ENCRYPTION} value={software.encryption} />,
      })}
    >
      <Column
        source="name"
        label={common.name}
        render={(software) => (
          <>
            <EditLink id={software.id}>{software.name}</EditLink> <InactiveChip of={software} />
          </>
        )}
      />
      <Column source="version" label={shared.version} />
      <Column
        source="encryption"
        label={text.encryption}
        render={({ encryption }) => <EnumField of={ENCRYPTION} value={encryption} />}
      />
      <Column source="description" label={shared.description} disableSort />
      <Column
        source="id"
        label={common.createdAt}
        render={({ created_at }) => <Time value={created_at} as="date" />}
      />
    </ResourceList>
  );
}
