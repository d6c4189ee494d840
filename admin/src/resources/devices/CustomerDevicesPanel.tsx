import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import type { DeviceDto } from '../../api/generated';
import { EmptyState } from '../../components/EmptyState';
import { Loaded } from '../../components/Loaded';
import { NewButton } from '../../components/record-buttons';
import { RowCard } from '../../components/RowCard';
import { Section } from '../../components/Section';
import { listPath, showPath } from '../../lib/paths';
import { summaryOf } from './device-summary';
import { PrintLabelsButton } from './labels/PrintLabelsButton';
import { text } from './text';

const SHOWN = 8;

export default function CustomerDevicesPanel({ customerId }: { customerId: number }): ReactElement {
  const filter = { customer: customerId };
  const query = useGetList<DeviceDto>('devices', { filter, pagination: { page: 1, perPage: SHOWN } });
  const { total = 0 } = query;

  return (
    <Section
      title={text.devices}
      flush
      actions={
        <>
          {total > SHOWN && (
            <Button size="small" component={Link} to={listPath('devices', filter)}>
              {text.viewAll({ total })}
            </Button>
          )}
          {total > 0 && <PrintLabelsButton filter={filter} small />}
          <NewButton resource="devices" label={text.create} record={filter} small />
        </>
      }
    >
      <Loaded query={query}>
        {(devices) =>
          devices.length === 0 ? (
            <EmptyState title={text.noDevices} />
          ) : (
            devices.map((device) => (
              <RowCard key={device.id} {...summaryOf(device)} to={showPath('devices', device.id)} />
            ))
          )
        }
      </Loaded>
    </Section>
  );
}
