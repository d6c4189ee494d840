import type { Locale } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { Reader, readListQuery, type ListQuery, type Page } from '../../../common/listing';
import { Database, sql } from '../../../common/records';
import { Media, type Reading } from '../../media';
import type { PublicFileDto } from './product-file.dto';
import type { ProductFile } from './product-file.entity';
import { publishedFileList } from './product-file.view';
import { PRODUCT_FILES } from './product-files.service';

/** Who gets which product file. */
@Injectable()
export class Downloads {
  constructor(
    private readonly db: Database,
    private readonly reader: Reader,
    private readonly media: Media,
  ) {
    media.allow(PRODUCT_FILES, (reading) => this.mayRead(reading));
  }

  /** The published files of every software of which the customer has a seat. */
  ofCustomer(customerId: number, query: ListQuery): Promise<Page<PublicFileDto>> {
    return this.reader.list(publishedFileList, query, {
      where: sql`pf.software_id IN (SELECT software_id FROM product_orders WHERE customer_id = ${customerId} AND quantity > 0)`,
      finish: (file) => this.withLink(file),
    });
  }

  /** A software's last published file, with a link that needs no login. The caller has checked who is asking. */
  async newestFor(softwareId: number, locale: Locale): Promise<PublicFileDto | undefined> {
    const where = sql`pf.software_id = ${softwareId}`;
    const [file] = (
      await this.reader.slice(
        publishedFileList,
        readListQuery(publishedFileList, {}, locale),
        { offset: 0, limit: 1 },
        { where },
      )
    ).parse();
    return file && this.withLink(file);
  }

  private withLink(file: PublicFileDto): PublicFileDto {
    return file.customers_only ? { ...file, url: this.media.sign(file.url) } : file;
  }

  /** A signed link counts only while the file is active, so withdrawing a file ends the links already given out. */
  private async mayRead(reading: Reading): Promise<boolean> {
    const file = await this.db.row<Pick<ProductFile, 'is_active' | 'customers_only'>>(
      sql`SELECT is_active, customers_only FROM product_files WHERE file = ${reading.path}`,
    );
    if (file?.is_active && (!file.customers_only || reading.signed)) return true;
    return reading.isStaffWith('products.view_file');
  }
}
