import { styled } from '@mui/material';

/** What somebody typed, with its line breaks. */
export const Prose = styled('div')({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });

/** Cuts text off after its second line. */
export const TWO_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
} as const;
