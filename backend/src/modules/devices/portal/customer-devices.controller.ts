import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, CustomerOnly, type CustomerActor } from '../../../common/access';
import { Id } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Returns } from '../../../common/openapi';
import { sql, type Sql } from '../../../common/records';
import { ActivationCodes } from '../licenses/activation-codes';
import { Licenses } from '../licenses/licenses.service';
import { CustomerDeviceDto } from './customer-device.dto';
import { customerDeviceList, customerDeviceView } from './customer-device.view';

@ApiTags('customer-devices')
@Controller('cust-devices')
export class CustomerDevicesController {
  constructor(
    private readonly reader: Reader,
    private readonly codes: ActivationCodes,
    private readonly licenses: Licenses,
  ) {}

  @Get()
  @CustomerOnly()
  @ApiList('List my machines, with their codes and licence files', CustomerDeviceDto, customerDeviceList)
  listMyDevices(
    @CurrentActor() actor: CustomerActor,
    @ListParams(customerDeviceList) query: ListQuery,
  ): Promise<Page<CustomerDeviceDto>> {
    return this.reader.list(customerDeviceList, query, this.ownedBy(actor));
  }

  @Get(':id')
  @CustomerOnly()
  @Returns('Read one of my machines', CustomerDeviceDto)
  getMyDevice(@CurrentActor() actor: CustomerActor, @Id() id: number): Promise<Json<CustomerDeviceDto>> {
    return this.reader.one(customerDeviceView, id, actor.locale, this.ownedBy(actor));
  }

  private ownedBy(owner: CustomerActor): {
    where: Sql;
    finish: (row: CustomerDeviceDto) => CustomerDeviceDto;
  } {
    return {
      where: sql`d.customer_id = ${owner.id}`,
      finish: (device) => ({
        ...device,
        activation_code: this.codes.open(device.activation_code),
        license_url: device.activation_code && device.software && this.licenses.link(device.id, owner.id),
      }),
    };
  }
}
