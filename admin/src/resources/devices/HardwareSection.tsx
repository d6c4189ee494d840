import { HARDWARE_PART } from '@app/contract';
import type { ReactElement } from 'react';
import type { DeviceDto } from '../../api/generated';
import { Fact, Facts } from '../../components/Facts';
import { Section } from '../../components/Section';
import { Time } from '../../components/Time';
import { locale } from '../../i18n/locale';
import { text } from './text';

export function HardwareSection({ device }: { device: DeviceDto }): ReactElement {
  return (
    <Section title={text.hardware}>
      <Facts>
        {HARDWARE_PART.choices(locale).map(({ id, name }) => (
          <Fact key={id} label={name}>
            {device[id]}
          </Fact>
        ))}
        <Fact label={text.ip}>{device.ip}</Fact>
        <Fact label={text.lastSeen}>
          <Time value={device.last_seen_at} />
        </Fact>
      </Facts>
    </Section>
  );
}
