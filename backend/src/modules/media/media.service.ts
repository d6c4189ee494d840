import { PICTURE_WIDTHS } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Clock, MINUTE } from '../../common/clock';
import { sameSecret, Secrets } from '../../common/crypto';
import { NOW, sql, type Tx } from '../../common/records';
import { FileDisposal, Storage } from '../../common/storage';
import { Intake } from './intake';
import { resizedKey, storageKey } from './media-file';
import type { MediaKind, ReadRule } from './media-kind';
import type { Upload } from './upload';

/** A link lasts between one and two of these. It stays the same for one, so a page that refreshes keeps its pictures. */
const LINK_STEP = 30 * MINUTE;

/** What the owners of uploaded files use. */
@Injectable()
export class Media {
  private readonly rules = new Map<string, ReadRule>();

  constructor(
    private readonly intake: Intake,
    private readonly storage: Storage,
    private readonly disposal: FileDisposal,
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  /** Says who may read a kind's files. It is asked on every request, signed or not; without a rule nobody may. */
  allow({ folder }: MediaKind, rule: ReadRule): void {
    this.rules.set(folder, rule);
  }

  ruleFor(path: string): ReadRule | undefined {
    return this.rules.get(path.slice(0, path.indexOf('/')));
  }

  /** For content that comes with no request, such as sample data. Call it before the transaction that keeps it. */
  receive(kind: MediaKind, name: string, content: Buffer): Promise<Upload> {
    return this.intake.receive(kind, name, [content]);
  }

  /** Makes an upload last, if the transaction commits. Gives the path, for a column that references `media_files`. */
  keep(tx: Tx, upload: Upload): string {
    const { path, name, type, size, sha256, width, height } = upload.file;
    upload.claimed = true;
    tx.send(sql`
      INSERT INTO media_files (path, created_at, name, type, size, sha256, width, height)
      VALUES (${path}, ${NOW}, ${name}, ${type}, ${size}, ${sha256}, ${width}, ${height})`);
    return path;
  }

  /** Deletes a file, once no row refers to it any more. */
  async discard(tx: Tx, path: string): Promise<void> {
    tx.send(sql`DELETE FROM media_files WHERE path = ${path}`);
    await this.disposal.discard(tx, storageKey(path));
    tx.afterCommit(() =>
      Promise.all(PICTURE_WIDTHS.map((width) => this.storage.delete(resizedKey(path, width)))),
    );
  }

  /** Turns a file's address into a link that counts as `signed` for 30 to 60 minutes. */
  sign(url: string): string {
    const expires = (Math.floor(this.clock.now().getTime() / LINK_STEP) + 2) * LINK_STEP;
    return `${url}?token=${this.tokenFor(url, expires)}`;
  }

  checkLink(url: string, token: string): 'good' | 'expired' | 'false' {
    const expires = Number.parseInt(token, 36);
    if (!sameSecret(token, this.tokenFor(url, expires))) return 'false';
    return expires > this.clock.now().getTime() ? 'good' : 'expired';
  }

  private tokenFor(url: string, expires: number): string {
    return `${expires.toString(36)}.${this.secrets.sign('media link', `${expires} ${url}`)}`;
  }
}
