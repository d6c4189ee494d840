import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, DeviceOnly, type DeviceActor } from '../../../common/access';
import { Fails, Returns } from '../../../common/openapi';
import { Heartbeats } from './heartbeats.service';
import { HeartbeatDto, HeartbeatReplyDto } from './machine.dto';

@ApiTags('machines')
@Controller('devices')
export class MachinesController {
  constructor(private readonly heartbeats: Heartbeats) {}

  @Post('upload_info')
  @DeviceOnly()
  @Returns(
    'Send a heartbeat, with the hardware serials',
    HeartbeatReplyDto,
    'A serial that is left out stays as it was. Null says that the part is gone.',
  )
  @Fails('request.too_fast')
  sendHeartbeat(@CurrentActor() actor: DeviceActor, @Body() body: HeartbeatDto): Promise<HeartbeatReplyDto> {
    return this.heartbeats.beat(actor, body);
  }
}
