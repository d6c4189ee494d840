import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Public, type VisitorActor } from '../../../common/access';
import { Fails, Returns } from '../../../common/openapi';
import { ReturnsLicenseFile, type LicenseFile } from '../licenses/license-file';
import { LicenseKey } from '../licenses/license-key';
import { LicenseKeyDto } from '../licenses/license.dto';
import { Licenses } from '../licenses/licenses.service';
import { RegisterDeviceDto, RegistrationDto } from './machine.dto';
import { Registration } from './registration.service';

@ApiTags('public-devices')
@Controller()
export class RegistrationController {
  constructor(
    private readonly registration: Registration,
    private readonly licenses: Licenses,
    private readonly key: LicenseKey,
  ) {}

  @Post('devices/register')
  @Public()
  @Returns(
    'Register a machine and get its activation code and licence',
    RegistrationDto,
    'It uses one of the customer’s seats, which staff add by `POST /api/product-orders/`. Repeating it returns the same code and uses no other.',
  )
  @Fails(
    'customer.wrong_code',
    'customer.code_locked',
    'request.too_fast',
    'device.no_seat',
    'device.serial_taken',
    'device.deactivated',
    'device.software_withdrawn',
  )
  registerDevice(
    @CurrentActor() actor: VisitorActor,
    @Body() body: RegisterDeviceDto,
  ): Promise<RegistrationDto> {
    return this.registration.register(actor, body);
  }

  @Get('devices/public_key')
  @Public()
  @Returns('Read the key that verifies licences', LicenseKeyDto, 'Build it into the software.')
  async getLicenseKey(): Promise<LicenseKeyDto> {
    return (await this.key.get()).published;
  }

  @Get('device-licenses/:ticket')
  @Public()
  @ReturnsLicenseFile('Download a licence file by its link', 'A `license_url` leads here.')
  @Fails('device.no_license')
  downloadLinkedLicense(@Param('ticket') ticket: string): Promise<LicenseFile> {
    return this.licenses.fileByLink(ticket);
  }
}
