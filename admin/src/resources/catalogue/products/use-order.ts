import { arrayMove } from '@dnd-kit/sortable';
import { useState } from 'react';
import { useRecordAction } from '../../../hooks/use-record-action';

interface Order<Item> {
  items: Item[];
  ids: number[];
  move: (from: number, to: number) => void;
}

/** Saves each move, and shows it at once rather than when the server has answered. */
export function useOrder<Item extends { id: number }>(
  stored: Item[],
  save: (body: { ids: number[] }) => Promise<unknown>,
): Order<Item> {
  const [moved, setMoved] = useState(stored);
  const { run, pending } = useRecordAction(save);
  const items = pending ? moved : stored;
  const ids = items.map(({ id }) => id);
  const move = (from: number, to: number): void => {
    setMoved(arrayMove(items, from, to));
    run({ ids: arrayMove(ids, from, to).slice(Math.min(from, to), Math.max(from, to) + 1) });
  };
  return { items, ids, move };
}
