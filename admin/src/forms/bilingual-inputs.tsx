import type { TextLimit } from '@app/contract';
import { Autocomplete, TextField, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { FieldGrid } from './FieldGrid';
import { LimitedTextInput } from './LimitedTextInput';
import { hasChinese } from '../lib/has-chinese';
import { defineText } from '../i18n/text';

export const bilingualText = defineText({
  tags: ['标签', 'Tags'],
  tagsHint: ['输入后按回车，可添加多个', 'Press Enter after each'],
  inChinese: ['{label}（中文）', '{label} (Chinese)'],
  inEnglish: ['{label}（英文）', '{label} (English)'],
  fallsBack: ['尚未翻译，英文页面将显示中文', 'Not translated: the English page shows the Chinese'],
});

/** The warning under an English input, while Chinese would show in its place. */
function useFallbackWarning(source: string): ReactNode {
  const [chinese, english] = useWatch({ name: [source, `${source}_en`] }) as (
    string | string[] | undefined
  )[];
  if (!hasChinese(String(chinese)) || english?.length) return undefined;
  return (
    <Typography component="span" variant="inherit" color="warning">
      {bilingualText.fallsBack}
    </Typography>
  );
}

interface BilingualInputProps {
  /** Of the Chinese. The English is `<source>_en`. */
  source: string;
  label: string;
  limit: TextLimit;
  rows?: number;
  helperText?: string;
}

export function BilingualInput({
  source,
  label,
  limit,
  rows,
  helperText,
}: BilingualInputProps): ReactElement {
  return (
    <FieldGrid>
      <LimitedTextInput
        source={source}
        label={bilingualText.inChinese({ label })}
        limit={limit}
        rows={rows}
        helperText={helperText}
      />
      <LimitedTextInput
        source={`${source}_en`}
        label={bilingualText.inEnglish({ label })}
        limit={{ max: limit.max }}
        rows={rows}
        helperText={useFallbackWarning(source)}
      />
    </FieldGrid>
  );
}

interface TagsInputProps {
  source: string;
  label: string;
  known: string[];
  helperText: ReactNode;
}

function TagsInput({ source, label, known, helperText }: TagsInputProps): ReactElement {
  const { field, fieldState } = useInput<string[]>({ source });
  const setTags = (typed: string[]): void =>
    field.onChange([...new Set(typed.map((tag) => tag.trim()).filter(Boolean))]);
  return (
    <Autocomplete
      multiple
      freeSolo
      size="small"
      options={[...new Set(known)]}
      filterSelectedOptions
      value={(field.value || []) as string[]}
      onChange={(_, typed) => setTags(typed)}
      clearOnBlur
      renderInput={(input) => (
        <TextField
          {...input}
          name={source}
          label={label}
          error={fieldState.invalid}
          helperText={fieldState.error?.message ?? helperText ?? ' '}
          // Someone who types a tag and goes straight to Save means to have it.
          onBlur={({ target }) =>
            target.value && setTags([...((field.value || []) as string[]), target.value])
          }
        />
      )}
    />
  );
}

/** Offers the tags that `others` already use, so that one tag is not spelled two ways. */
export function BilingualTagsInput({
  others = [],
}: {
  others?: { tags: string[]; tags_en: string[] }[];
}): ReactElement {
  const label = bilingualText.tags;
  return (
    <FieldGrid>
      <TagsInput
        source="tags"
        label={bilingualText.inChinese({ label })}
        known={others.flatMap(({ tags }) => tags)}
        helperText={bilingualText.tagsHint}
      />
      <TagsInput
        source="tags_en"
        label={bilingualText.inEnglish({ label })}
        known={others.flatMap(({ tags_en }) => tags_en)}
        helperText={useFallbackWarning('tags')}
      />
    </FieldGrid>
  );
}
