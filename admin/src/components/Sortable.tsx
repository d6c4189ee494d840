import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Over,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import DragIndicator from '@mui/icons-material/DragIndicator';
import { Box, IconButton, type SxProps } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { defineText } from '../i18n/text';

const text = defineText({
  move: ['拖动排序：{name}', 'Drag to reorder: {name}'],
  moveHelp: [
    '按空格键拿起，用方向键移动，再按空格键放下；按 Esc 取消。',
    'Press Space to pick up, the arrow keys to move, and Space again to drop. Escape cancels.',
  ],
  movedTo: ['第 {place} 位', 'Position {place}'],
});

interface SortableProps {
  /** Of the `SortableItem`s inside, in their present order. None may be 0. */
  ids: number[];
  onMove: (from: number, to: number) => void;
  /** The items wrap into rows, rather than lying one under another. */
  grid?: boolean;
  children: ReactNode;
}

/** Items that are put in order by mouse, finger or keyboard. */
export function Sortable({ ids, onMove, grid, children }: SortableProps): ReactElement {
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = ({ id }: Pick<Over, 'id'>): number => ids.indexOf(Number(id));
  const announce = ({ over }: { over?: Over | null }): string | undefined =>
    over ? text.movedTo({ place: indexOf(over) + 1 }) : undefined;
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) =>
        over && over.id !== active.id && onMove(indexOf(active), indexOf(over))
      }
      accessibility={{
        screenReaderInstructions: { draggable: text.moveHelp },
        announcements: {
          onDragStart: () => undefined,
          onDragOver: announce,
          onDragEnd: announce,
          onDragCancel: () => undefined,
        },
      }}
    >
      <SortableContext items={ids} strategy={grid ? undefined : verticalListSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  );
}

interface SortableItemProps {
  id: number;
  /** Says which item the handle moves. */
  name: string;
  sx?: SxProps;
  children: (handle: ReactElement) => ReactNode;
}

export function SortableItem({ id, name, sx, children }: SortableItemProps): ReactElement {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id });
  return (
    <Box
      ref={setNodeRef}
      sx={sx}
      style={{
        position: 'relative',
        transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined,
        transition,
        ...(isDragging && { zIndex: 3, opacity: 0.85 }),
      }}
    >
      {children(
        <IconButton
          ref={setActivatorNodeRef}
          size="small"
          aria-label={text.move({ name })}
          sx={{ cursor: 'grab', touchAction: 'none' }}
          {...attributes}
          {...listeners}
        >
          <DragIndicator fontSize="small" />
        </IconButton>,
      )}
    </Box>
  );
}
