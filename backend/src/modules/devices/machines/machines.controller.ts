import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, DeviceOnly, type DeviceActor } from '../../../common/access';
import { Fails, Returns } from '../../../common/openapi';
import { Heartbeats } from './heartbeats.service';
import { HeartbeatDto, HeartbeatReplyDto, UpdateCheckDto } from './machine.dto';
import { Updates } from './updates.service';

@ApiTags('machines')
@Controller('devices')
export class MachinesController {
  constructor(
    private readonly heartbeats: Heartbeats,
    private readonly updates: Updates,
  ) {}

  @Get('check_update')
  @DeviceOnly()
  @Returns(
    'Find the newest file of the machine’s software',
    UpdateCheckDto,
    'Check the download against `sha256`.',
  )
  checkForUpdate(@CurrentActor() actor: DeviceActor): Promise<UpdateCheckDto> {
    return this.updates.check(actor);
  }

  @Post('upload_info')
  @DeviceOnly()
  @Returns(
    'Send a heartbeat, with the hardware serials',
    HeartbeatReplyDto,
    'A serial that is left out stays as it was. Null says that the part is gone. Under “Authorize”, `device` takes `Device <serial>:<activation_code>`, from `POST /api/devices/register/`.',
  )
  @Fails('request.too_fast')
  sendHeartbeat(@CurrentActor() actor: DeviceActor, @Body() body: HeartbeatDto): Promise<HeartbeatReplyDto> {
    return this.heartbeats.beat(actor, body);
  }
}
