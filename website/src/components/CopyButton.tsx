import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMessages } from '../i18n/use-messages';
import { toast } from '../lib/toast';
import { Button } from './Button';
import { Tooltip } from './Tooltip';

interface Props {
  text: string;
  label: string;
  /** Shows the label as a tooltip. */
  iconOnly?: boolean;
}

export function CopyButton({ text, label, iconOnly }: Props): ReactElement {
  const t = useMessages();
  // navigator.clipboard alone would fail over plain HTTP.
  const onClick = async (): Promise<void> => {
    if (await copy(text)) toast(t.common.copied);
    else toast(t.common.notCopied, 'destructive');
  };
  return iconOnly ? (
    <Tooltip text={label}>
      <button type="button" className="icon-button size-9" aria-label={label} onClick={() => void onClick()}>
        <Copy size={16} />
      </button>
    </Tooltip>
  ) : (
    <Button variant="outline" size="small" onClick={() => void onClick()}>
      <Copy />
      {label}
    </Button>
  );
}
