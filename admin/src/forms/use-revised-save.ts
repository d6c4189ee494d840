import { useRef } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { hasCode } from '../api/api-error';
import { defineText } from '../i18n/text';

const text = defineText({
  stale: [
    '这条记录刚被他人修改，您的修改尚未保存。表单已并入对方的修改，并保留了您填写的内容；请核对后再次保存。',
    'Someone else has just changed this record, so yours is not saved yet. The form now has their changes and still has yours: check it, then save again.',
  ],
  clash: [
    '对方改成了：{value}。再次保存将以您的为准。',
    'They changed this to: {value}. Saving again keeps yours.',
  ],
  clashUnshown: [
    '对方也改了这一项。再次保存将以您的为准。',
    'They changed this too. Saving again keeps yours.',
  ],
});

export interface Revisable<Row> {
  /** The record as the form began with it. */
  record: Row;
  /** Gets the changed fields and `revision`. */
  save: (changes: Partial<Row>) => Promise<Row>;
  reload: () => Promise<Row>;
}

function changedFields(from: FieldValues, to: FieldValues): string[] {
  return Object.keys(to).filter(
    (field) => JSON.stringify(from[field] ?? null) !== JSON.stringify(to[field] ?? null),
  );
}

/**
 * An `onSubmit` that sends only what changed. When someone else saved first, it merges their changes into the
 * form, marks the fields that both changed, and lets the next save through.
 */
export function useRevisedSave<Row extends FieldValues>({
  record,
  save,
  reload,
}: Revisable<Row>): (values: Row, form: UseFormReturn<Row>) => Promise<void> {
  const known = useRef(record);

  return async (values, form) => {
    const base = known.current;
    const mine = changedFields(base, values);
    try {
      const changes = Object.fromEntries(mine.map((field) => [field, values[field]]));
      known.current = await save({
        ...changes,
        revision: base.revision as unknown,
      } as unknown as Partial<Row>);
      form.reset(known.current);
    } catch (error) {
      if (!hasCode(error, 'record.stale')) throw error;
      const latest = await reload();
      known.current = latest;
      for (const field of changedFields(base, latest) as Path<Row>[]) {
        const value = latest[field];
        if (!mine.includes(field)) form.setValue(field, value);
        else
          form.setError(field, {
            message: value && typeof value === 'string' ? text.clash({ value }) : text.clashUnshown,
          });
      }
      throw new Error(text.stale, { cause: error });
    }
  };
}
