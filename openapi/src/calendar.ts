import { wording } from './locales';

export const CALENDAR_LIMITS = {
  periods: 4,
  days: 2000,
  day_name: { max: 50 },
  target_hours: { min: 0.25, max: 720 },
} as const;

export const TIME_OF_DAY_FORMAT = {
  pattern: /^(([01][0-9]|2[0-3]):[0-5][0-9]|24:00)$/,
  problem: wording(
    '必须是 00:00 到 24:00 之间的时间，如 09:30。',
    'Must be a time from 00:00 to 24:00, such as 09:30.',
  ),
};
