import { columnsOf, defineList, defineView } from '../../../common/listing';
import { sql } from '../../../common/records';
import { isLive } from '../sessions/session.entity';
import type { ApiTokenDto } from './api-token.dto';

export const apiTokenList = defineList(
  defineView<ApiTokenDto>({
    table: 'sessions',
    alias: 's',
    where: sql`s.kind = 'api_token' AND EXISTS (SELECT FROM users u WHERE u.id = s.user_id AND ${isLive('u')})`,
    fields: columnsOf('s', ['id', 'name', 'expires_at', 'last_used_at', 'created_at']),
  }),
  { sort: ['name', 'expires_at', 'last_used_at'] },
);
