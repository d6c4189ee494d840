import { wording } from '@app/contract';
import { AppError } from '../../../common/errors';
import { raw, sql } from '../../../common/records';
import type { EntryKind } from '../entries/entry-kind';
import type { PartDto } from './part.dto';
import { Part } from './part.entity';
import { IS_SIGNED, partView } from './part.view';

export const PART: EntryKind<Part, PartDto> = {
  entity: Part,
  view: partView,
  activity: 'other',
  noun: wording('更换的配件', 'Replaced part'),
  summary({ name, old_serial, new_serial }) {
    const text = old_serial || new_serial ? `${name} ${old_serial || '—'} → ${new_serial || '—'}` : name;
    return wording(text, text);
  },
  fields: {
    name: { label: wording('名称', 'Name') },
    old_serial: { label: wording('旧序列号', 'Old serial') },
    new_serial: { label: wording('新序列号', 'New serial') },
  },
  async assertOpen(tx, { id }) {
    if (await tx.value<boolean>(sql`SELECT ${raw(IS_SIGNED)} FROM order_parts e WHERE e.id = ${id}`))
      throw new AppError('part.signed');
  },
};
