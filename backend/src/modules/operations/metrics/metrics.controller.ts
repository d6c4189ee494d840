import { Controller, Get, Header, Headers } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../../../common/access';
import { sameSecret } from '../../../common/crypto';
import { AppError } from '../../../common/errors';
import { Fails } from '../../../common/openapi';
import { Config } from '../../../config';
import { Metrics } from './metrics.service';

@ApiTags('health')
@Controller('metrics')
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    private readonly config: Config,
  ) {}

  @Get()
  @Public()
  @ApiOperation({
    summary: 'Read this process’s Prometheus metrics',
    description: 'Send `Authorization: Bearer <METRICS_TOKEN>`. Without that setting, the answer is 404.',
  })
  @ApiOkResponse({
    description: 'Prometheus text.',
    content: { 'text/plain': { schema: { type: 'string' } } },
  })
  @Fails('access.unauthenticated', 'request.no_route')
  @Header('Content-Type', 'text/plain; version=0.0.4; charset=utf-8')
  readMetrics(@Headers() { authorization = '' }: Record<string, string>): Promise<string> {
    const { registry } = this.metrics;
    if (!registry) throw new AppError('request.no_route');
    if (!sameSecret(authorization, `Bearer ${this.config.metricsToken}`))
      throw new AppError('access.unauthenticated');
    return registry.metrics();
  }
}
