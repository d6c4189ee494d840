import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, CustomerOnly, type CustomerActor } from '../../../common/access';
import { ApiList, ListParams, type ListQuery, type Page } from '../../../common/listing';
import { Downloads } from './downloads.service';
import { PublicFileDto } from './product-file.dto';
import { publishedFileList } from './product-file.view';

@ApiTags('customer-downloads')
@Controller('cust-downloads')
export class CustomerDownloadsController {
  constructor(private readonly downloads: Downloads) {}

  @Get()
  @CustomerOnly()
  @ApiList(
    'List the files of the software that I have bought, last published first',
    PublicFileDto,
    publishedFileList,
  )
  listMyDownloads(
    @CurrentActor() actor: CustomerActor,
    @ListParams(publishedFileList) query: ListQuery,
  ): Promise<Page<PublicFileDto>> {
    return this.downloads.ofCustomer(actor.id, query);
  }
}
