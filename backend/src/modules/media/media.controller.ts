import { Controller, Get, Param, Query, Req } from '@nestjs/common';
import { ApiOperation, ApiParam, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Public } from '../../common/access';
import { Fails } from '../../common/openapi';
import { Delivery } from './delivery.service';
import type { FileReply } from './file-reply';
import { MediaQueryDto } from './media.dto';

const content = { '*/*': { schema: { type: 'string', format: 'binary' } } };

@ApiTags('media')
@Controller('media')
export class MediaController {
  constructor(private readonly delivery: Delivery) {}

  @Get('*path')
  @Public()
  @ApiOperation({
    summary: 'Download a file or picture',
    description:
      'Follow the `url` of a record. What is not published needs a signed link, or the login of someone who may see its record; to others it is 404.',
  })
  @ApiParam({ name: 'path', type: String })
  @ApiResponse({ status: 200, description: 'The file.', content })
  @ApiResponse({ status: 206, description: 'The part that `Range` asked for.', content })
  @Fails('media.link_expired')
  getMedia(
    @Req() request: Request,
    @Param('path') parts: string[],
    @Query() query: MediaQueryDto,
  ): Promise<FileReply> {
    return this.delivery.open(request, parts.filter(Boolean).join('/'), query);
  }
}
