import { LOCALES } from '@app/contract';
import { Controller, Get, Header, Param, Req } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Credentials, CurrentActor, Public, type VisitorActor } from '../../../common/access';
import { contentLocaleOf } from '../../../common/http';
import { Fails, Returns } from '../../../common/openapi';
import { ScannedLabelDto } from './label.dto';
import { Labels } from './labels.service';

@ApiTags('public-devices')
@Controller('labels')
export class ScansController {
  constructor(
    private readonly labels: Labels,
    private readonly credentials: Credentials,
  ) {}

  @Get(':token')
  @Public()
  @Header('Cache-Control', 'no-store')
  @ApiQuery({ name: 'lang', required: false, enum: LOCALES })
  @Returns(
    'Read the label on a machine',
    ScannedLabelDto,
    'With a staff login, it also gives the device’s id.',
  )
  @Fails('request.too_fast')
  async scanLabel(
    @CurrentActor() actor: VisitorActor,
    @Param('token') token: string,
    @Req() request: Request,
  ): Promise<ScannedLabelDto> {
    return this.labels.scan(
      actor,
      token,
      contentLocaleOf(request),
      await this.credentials.identify(request, 'staff'),
    );
  }
}
