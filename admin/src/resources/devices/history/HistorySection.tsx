import BuildOutlined from '@mui/icons-material/BuildOutlined';
import ConfirmationNumberOutlined from '@mui/icons-material/ConfirmationNumberOutlined';
import FlagOutlined from '@mui/icons-material/FlagOutlined';
import KeyOutlined from '@mui/icons-material/KeyOutlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import MemoryOutlined from '@mui/icons-material/MemoryOutlined';
import { Box, Button, Tab, Tabs, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetDeviceHistory, type DeviceDto } from '../../../api/generated';
import { EmptyState } from '../../../components/EmptyState';
import { TextLink } from '../../../components/links';
import { Loaded } from '../../../components/Loaded';
import { TWO_LINES } from '../../../components/Prose';
import { Section } from '../../../components/Section';
import { Time } from '../../../components/Time';
import { useIsPhone } from '../../../hooks/use-is-phone';
import { common } from '../../../i18n/common';
import { LIVE } from '../../../lib/live';
import { momentsOf, TOPICS, type Moment, type Topic } from './moments';
import { text } from './text';

const ICONS = {
  orders: ConfirmationNumberOutlined,
  parcels: LocalShippingOutlined,
  parts: BuildOutlined,
  hardware: MemoryOutlined,
  license: KeyOutlined,
  milestone: FlagOutlined,
};

const FIRST_ON_A_PHONE = 5;

function MomentRow({
  moment: { topic, at, title, to, badge, lines = [], note },
}: {
  moment: Moment;
}): ReactElement {
  const Icon = ICONS[topic];
  return (
    <Box
      component="li"
      sx={{ display: 'flex', gap: 1.5, px: 2, py: 1.25, borderTop: 1, borderColor: 'divider' }}
    >
      <Icon sx={{ fontSize: 18, mt: '2px', color: 'text.secondary' }} />
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box
          sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', gap: '2px 8px', fontWeight: 500 }}
        >
          {to ? <TextLink to={to}>{title}</TextLink> : title}
          {badge}
          <Typography variant="caption" color="textSecondary" sx={{ ml: { sm: 'auto' } }}>
            <Time value={at} as={topic === 'milestone' ? 'date' : 'full'} />
          </Typography>
        </Box>
        {lines.map((line) => (
          <Typography key={line} variant="body2" sx={TWO_LINES}>
            {line}
          </Typography>
        ))}
        <Typography component="div" variant="caption" color="textSecondary">
          {note}
        </Typography>
      </Box>
    </Box>
  );
}

function Timeline({ moments }: { moments: Moment[] }): ReactElement {
  const [chosen, setChosen] = useState<Topic | 'all'>('all');
  const about = (topic: Topic | 'all'): Moment[] =>
    moments.filter((moment) => topic === 'all' || moment.topic === topic);
  // On a phone the licence and hardware come below, and a long life would bury them.
  const [unfolded, setUnfolded] = useState(false);
  const matching = about(chosen);
  const shown = useIsPhone() && !unfolded ? matching.slice(0, FIRST_ON_A_PHONE) : matching;
  return (
    <>
      <Tabs
        value={chosen}
        onChange={(_, topic: Topic | 'all') => setChosen(topic)}
        variant="scrollable"
        aria-label={text.history}
      >
        <Tab value="all" label={common.all} />
        {TOPICS.map((topic) => (
          <Tab key={topic} value={topic} label={`${text[topic]} ${about(topic).length}`} />
        ))}
      </Tabs>
      {shown.length === 0 && <EmptyState title={text.empty} />}
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {shown.map((moment, place) => (
          <MomentRow key={place} moment={moment} />
        ))}
      </Box>
      {shown.length < matching.length && (
        <Button fullWidth onClick={() => setUnfolded(true)} sx={{ mb: 1 }}>
          {common.viewAll}
        </Button>
      )}
    </>
  );
}

export function HistorySection({ device }: { device: DeviceDto }): ReactElement {
  const query = useGetDeviceHistory(device.id, { query: LIVE });
  return (
    <Section title={text.history} flush>
      <Loaded query={query}>{(history) => <Timeline moments={momentsOf(device, history)} />}</Loaded>
    </Section>
  );
}
