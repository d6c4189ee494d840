import { CALENDAR_LIMITS, PRIORITY } from '@app/contract';
import { Box } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import { maxValue, minValue, NumberInput, required } from 'react-admin';
import { getCalendar, updateCalendar, useGetCalendar, type CalendarDto } from '../../api/generated';
import { Loaded } from '../../components/Loaded';
import { Page } from '../../components/Page';
import { Section } from '../../components/Section';
import { EditForm } from '../../forms/EditForm';
import { FieldGrid } from '../../forms/FieldGrid';
import { locale } from '../../i18n/locale';
import { DaysSection } from './DaysSection';
import { HoursSection } from './HoursSection';
import MissingYears from './MissingYears';
import { text } from './text';

const { min, max } = CALENDAR_LIMITS.target_hours;
const HOURS = [required(), minValue(min), maxValue(max)];

export default function CalendarPage(): ReactElement {
  const calendar = useGetCalendar({ query: { gcTime: 0 } });
  return (
    <Page title={text.title} subtitle={text.subtitle} maxWidth={1000}>
      <MissingYears />
      <Loaded query={calendar}>
        {(record) => (
          <EditForm<CalendarDto> record={record} save={updateCalendar} reload={getCalendar}>
            <Box
              sx={{ display: 'grid', gap: 2, gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1fr 1fr' } }}
            >
              <HoursSection />
              <Section title={text.targets} hint={text.targetsHint}>
                <FieldGrid>
                  {PRIORITY.choices(locale).map(({ id, name: priority }) => (
                    <Fragment key={id}>
                      <NumberInput
                        source={`targets.${id}.response_hours`}
                        label={text.response({ priority })}
                        validate={HOURS}
                      />
                      <NumberInput
                        source={`targets.${id}.resolution_hours`}
                        label={text.resolution({ priority })}
                        validate={HOURS}
                      />
                    </Fragment>
                  ))}
                </FieldGrid>
              </Section>
            </Box>
            <DaysSection official={record.official_days} />
          </EditForm>
        )}
      </Loaded>
    </Page>
  );
}
