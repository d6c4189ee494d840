import { Injectable } from '@nestjs/common';
import type { StaffActor } from '../../../common/access';
import { randomToken, Secrets } from '../../../common/crypto';
import type { DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { Writer } from '../../../common/listing';
import { Database, type Tx } from '../../../common/records';
import type { CreateSoftwareDto, SoftwareDto, SoftwareSecretDto, UpdateSoftwareDto } from './software.dto';
import { Software } from './software.entity';
import { softwareView } from './software.view';

@Injectable()
export class SoftwareService {
  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly secrets: Secrets,
  ) {}

  create(actor: StaffActor, fields: CreateSoftwareDto): Promise<Json<SoftwareDto>> {
    return this.writer.create(actor, softwareView, (tx) => this.add(tx, fields));
  }

  add(tx: Tx, fields: CreateSoftwareDto): Promise<Software> {
    return tx.insert(Software, { ...fields, secret: this.secrets.encrypt(randomToken()) });
  }

  update(actor: StaffActor, id: number, fields: UpdateSoftwareDto): Promise<Json<SoftwareDto>> {
    return this.writer.change(actor, softwareView, id, async (tx) =>
      tx.update(await tx.lock(Software, id), fields),
    );
  }

  remove(actor: StaffActor, id: number): Promise<DeletedDto> {
    return this.db.transaction(actor, async (tx) => tx.remove(await tx.lock(Software, id)));
  }

  secretOf(software: Pick<Software, 'secret'>): string {
    return this.secrets.decrypt(software.secret);
  }

  revealSecret(actor: StaffActor, id: number): Promise<SoftwareSecretDto> {
    return this.db.transaction(actor, async (tx) => {
      const secret = this.secretOf(await tx.lock(Software, id));
      tx.audit({ action: 'view_secret', resource: 'product-software', recordId: id });
      return { secret };
    });
  }
}
