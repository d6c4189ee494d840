import { SITE_PAGE, SITE_TASK, type SiteTask } from '@app/contract';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, LinearProgress, ListItemButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useGetSiteTasks } from '../../api/generated';
import { Section } from '../../components/Section';
import { locale } from '../../i18n/locale';
import { text } from './text';

function placeOf(task: SiteTask): string {
  if (SITE_PAGE.has(task)) return `/site-pages/${task}`;
  return task === 'products' ? '/product-displays' : '/site-settings';
}

/** Leaves the dashboard once everything is filled in. */
export default function TasksCard(): ReactNode {
  const { data: tasks = [] } = useGetSiteTasks();
  const open = tasks.filter(({ done }) => !done);
  const done = tasks.length - open.length;
  const progress = text.tasksDone({ done, all: tasks.length });
  return (
    open.length > 0 && (
      <Section title={text.tasks} hint={progress} flush>
        <LinearProgress variant="determinate" value={(done / tasks.length) * 100} aria-label={progress} />
        <Box sx={{ py: 0.5 }}>
          {open.map(({ task }) => (
            <ListItemButton key={task} component={Link} to={placeOf(task)} sx={{ py: 0.75 }}>
              <Typography sx={{ flex: 1 }}>{SITE_TASK.label(task, locale)}</Typography>
              <ChevronRight fontSize="small" color="action" />
            </ListItemButton>
          ))}
        </Box>
      </Section>
    )
  );
}
