import { ORDER_LIMITS } from '@app/contract';
import type { ReactElement } from 'react';
import { CheckboxField, TextField } from '../../components/FormField';
import { useMessages } from '../../i18n/use-messages';
import { AddFiles } from './AddFiles';
import { FileRow } from './FileRow';

interface Props {
  files: File[];
  setFiles: (files: File[]) => void;
}

/** What happened, for the portal's form and the no-login report alike. */
export function FaultFields({ files, setFiles }: Props): ReactElement {
  const t = useMessages('portal');
  return (
    <>
      <TextField
        name="details"
        label={t.fields.details}
        placeholder={t.fields.detailsHint}
        limit={ORDER_LIMITS.details}
        rows={5}
        className="col-span-full"
      />
      <fieldset className="col-span-full min-w-0">
        <legend className="mb-1.5 text-sm font-semibold">{t.files.title}</legend>
        {files.length > 0 && (
          <ul className="mb-3 grid gap-2">
            {files.map((file, index) => (
              <FileRow
                key={index}
                file={file}
                onRemove={() => setFiles(files.filter((other) => other !== file))}
              />
            ))}
          </ul>
        )}
        <AddFiles count={files.length} onAdd={(added) => setFiles([...files, ...added])} />
        <p className="mt-1.5 text-sm text-muted">{t.files.hint}</p>
      </fieldset>
      <CheckboxField name="is_urgent" label={t.fields.urgent} className="col-span-full" />
    </>
  );
}
