import { ENCRYPTION, SOFTWARE_LIMITS, type Encryption } from '@app/contract';
import { PickType } from '@nestjs/swagger';
import {
  BooleanField,
  Editable,
  EnumField,
  RevisionedDto,
  Shown,
  StringField,
  Writable,
} from '../../../common/fields';

export class SoftwareDto extends RevisionedDto {
  @StringField(SOFTWARE_LIMITS.name, { example: '示例打标软件' })
  name: string;

  @StringField(SOFTWARE_LIMITS.version, { example: '2.1' })
  version: string;

  @StringField(SOFTWARE_LIMITS.description, { example: '' })
  description: string;

  @EnumField(ENCRYPTION, {
    description: 'How new activation codes are made. Codes already issued stay as they are.',
  })
  encryption: Encryption;

  @BooleanField({ description: 'Inactive software is not offered for registration.' })
  is_active: boolean;
}

export class CreateSoftwareDto extends Writable(
  SoftwareDto,
  ['name', 'version', 'encryption'],
  ['description', 'is_active'],
) {}

export class UpdateSoftwareDto extends Editable(CreateSoftwareDto) {}

export class SoftwareNameDto extends PickType(SoftwareDto, ['id', 'name', 'version', 'is_active']) {}

export class SoftwareSecretDto {
  @Shown('string', { description: 'The key with which the software checks its activation codes.' })
  secret: string;
}
