import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Public } from './common/access';
import { Shown } from './common/fields';
import { Fails, Returns } from './common/openapi';
import { Database, sql } from './common/records';

class HealthDto {
  @Shown('string', { example: 'ok' })
  status: string;
}

@ApiTags('health')
@Controller('health')
export class HealthController {
  constructor(private readonly db: Database) {}

  @Get()
  @Public()
  @Returns('Check that the server and its database answer', HealthDto)
  @Fails('server.busy')
  async checkHealth(): Promise<HealthDto> {
    return { status: await this.db.value<string>(sql`SELECT 'ok'`) };
  }
}
