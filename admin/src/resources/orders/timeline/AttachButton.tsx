import AttachFile from '@mui/icons-material/AttachFile';
import { Button } from '@mui/material';
import { useRef, type ReactElement } from 'react';
import { timelineText } from './text';

export function AttachButton({ onPick }: { onPick: (files: File[]) => void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button startIcon={<AttachFile />} onClick={() => input.current?.click()}>
        {timelineText.attach}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </>
  );
}
