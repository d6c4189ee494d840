import { columnsOf, defineList, defineView } from '../../../common/listing';
import { sql } from '../../../common/records';
import { isLive } from '../sessions/session.entity';
import type { LoginSessionDto } from './login-session.dto';

export const loginSessionList = defineList(
  defineView<LoginSessionDto>({
    table: 'sessions',
    alias: 's',
    where: sql`s.kind = 'login' AND EXISTS (SELECT FROM users u WHERE u.id = s.user_id AND ${isLive('u')})`,
    fields: {
      ...columnsOf('s', ['id', 'ip', 'last_used_at', 'expires_at', 'created_at']),
      user_agent: 's.name',
      // A view does not know its caller. The service fills this in.
      is_current: 'false',
    },
  }),
  { sort: ['last_used_at'] },
);
