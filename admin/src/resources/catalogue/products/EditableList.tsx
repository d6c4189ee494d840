import { arrayMove } from '@dnd-kit/sortable';
import Close from '@mui/icons-material/Close';
import { IconButton, type SxProps } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Sortable, SortableItem } from '../../../components/Sortable';
import { text } from './text';

/** A part of `panels`. The API takes any object there, so nothing about its members is certain. */
export type Part = Record<string, unknown>;

export function partsIn(list: unknown): Part[] {
  return Array.isArray(list) ? (list as Part[]) : [];
}

export interface Controls {
  index: number;
  change: (values: Part) => void;
  handle: ReactElement;
  removeButton: ReactElement;
}

interface EditableListProps {
  parts: Part[];
  onChange: (parts: Part[]) => void;
  nameOf: (part: Part, index: number) => string;
  sx: SxProps;
  children: (part: Part, controls: Controls) => ReactNode;
}

/** Parts that can be changed, moved and removed. They have no ids, so it gives them keys, which follow each move. */
export function EditableList({ parts, onChange, nameOf, sx, children }: EditableListProps): ReactElement {
  const [known, setKnown] = useState<number[]>([]);
  const highest = Math.max(0, ...known);
  const keys = parts.map((_, index) => known[index] ?? highest + index + 1);
  const rearrange = (how: <Item>(items: Item[]) => Item[]): void => {
    setKnown(how(keys));
    onChange(how(parts));
  };

  return (
    <Sortable ids={keys} onMove={(from, to) => rearrange((items) => arrayMove(items, from, to))}>
      {keys.map((key, index) => {
        const part = Object(parts[index]) as Part;
        const name = nameOf(part, index);
        const change = (values: Part): void => onChange(parts.with(index, { ...part, ...values }));
        const removeButton = (
          <IconButton
            size="small"
            aria-label={text.removeNamed({ name })}
            onClick={() => rearrange((items) => items.toSpliced(index, 1))}
          >
            <Close fontSize="small" />
          </IconButton>
        );
        return (
          <SortableItem key={key} id={key} name={name} sx={sx}>
            {(handle) => children(part, { index, change, handle, removeButton })}
          </SortableItem>
        );
      })}
    </Sortable>
  );
}
