import { textOf } from '@app/contract';
import { TextField, type TextFieldProps } from '@mui/material';
import type { ReactElement } from 'react';
import { hasChinese } from '../../../lib/has-chinese';
import type { Part } from './EditableList';
import { bilingualText } from '../../../forms/bilingual-inputs';

const UNTRANSLATED = {
  '& .MuiOutlinedInput-root': { bgcolor: '#fffaf0' },
  '& fieldset': { borderColor: 'warning.main' },
};

type PartInputProps = Omit<TextFieldProps, 'part'> & {
  part: Part;
  field: string;
  english?: boolean;
  label: string;
  change: (values: Part) => void;
};

/** One text of a section or row, in one language. The English is marked while Chinese would show in its place. */
export function PartInput({ part, field, english, label, change, ...input }: PartInputProps): ReactElement {
  const name = english ? `${field}_en` : field;
  const value = textOf(part[name]);
  const fallback = english && !value ? textOf(part[field]) : '';
  const untranslated = hasChinese(fallback);
  return (
    <TextField
      label={english ? bilingualText.inEnglish({ label }) : bilingualText.inChinese({ label })}
      value={value}
      onChange={({ target }) => change({ [name]: target.value })}
      placeholder={fallback}
      title={untranslated ? bilingualText.fallsBack : undefined}
      sx={untranslated ? UNTRANSLATED : undefined}
      slotProps={{ inputLabel: { shrink: true } }}
      autoComplete="off"
      {...input}
    />
  );
}
