import { columnsOf, defineList, defineView } from '../../../common/listing';
import { matching } from '../../../common/search';
import type { RoleDto } from './role.dto';

export const roleView = defineView<RoleDto>({
  table: 'roles',
  alias: 'r',
  fields: {
    ...columnsOf('r', ['id', 'name', 'title', 'permissions', 'revision', 'created_at']),
    user_count: '(SELECT count(*) FROM users WHERE r.name = ANY(groups))',
  },
});

export const roleList = defineList(roleView, {
  search: matching('r.search_text'),
  sort: ['name', 'title', 'user_count'],
});
