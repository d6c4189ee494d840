import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { can, CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Reader } from '../../../common/listing';
import { Returns } from '../../../common/openapi';
import { MachineHistoryDto } from './machine-history.dto';
import { HISTORY_ROWS, machineHistoryView } from './machine-history.view';

const NO_ORDERS = { orders: [], recent_faults: 0, has_repeated_faults: false };

@ApiTags('devices')
@Controller('devices')
export class MachineHistoryController {
  constructor(private readonly reader: Reader) {}

  @Get(':id/history')
  @Staff('devices.view_device')
  @Returns(
    'Read a machine’s history: orders, parcels, parts, and changes of licence and hardware',
    MachineHistoryDto,
    `Each list holds the newest ${HISTORY_ROWS}, and is empty for a caller who may not view its kind of record.`,
  )
  getDeviceHistory(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<Json<MachineHistoryDto>> {
    const withheld = {
      ...(!can(actor, 'aftersales.view_order') && NO_ORDERS),
      ...(!can(actor, 'aftersales.view_logistics') && { parcels: [] }),
      ...(!can(actor, 'aftersales.view_report') && { parts: [] }),
    };
    return this.reader.one(machineHistoryView, id, actor.locale, {
      finish: (history) => ({ ...history, ...withheld }),
    });
  }
}
