import { styled } from '@mui/material';

/** What somebody typed, with its line breaks. */
export const Prose = styled('div')({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });
