import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { useGetCalendar } from '../../api/generated';
import { joinNames } from '../../lib/names';
import { text } from './text';

export default function MissingYears(): ReactNode {
  const years = useGetCalendar().data?.missing_years ?? [];
  const there = useMatch('/calendar');
  if (years.length === 0) return null;
  return (
    <Alert
      severity="warning"
      action={
        !there && (
          <Button size="small" component={Link} to="/calendar">
            {text.open}
          </Button>
        )
      }
    >
      {text.missing({ years: joinNames(years.map(String)) })}
    </Alert>
  );
}
