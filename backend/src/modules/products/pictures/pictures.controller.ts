import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import { DoneDto, Id, type DeletedDto } from '../../../common/fields';
import type { Json } from '../../../common/http';
import { ApiList, ListParams, Reader, type ListQuery, type Page } from '../../../common/listing';
import { Creates, Deletes, Fails, Returns } from '../../../common/openapi';
import { Uploads } from '../../media';
import { ReorderDto } from '../ordering';
import { CreatePictureDto, PictureDto } from './picture.dto';
import { Preview, Thumbnail } from './picture.entity';
import { previewList, thumbnailList } from './picture.view';
import { PicturesService, PRODUCT_PICTURES } from './pictures.service';

@ApiTags('product-pictures')
@Controller()
export class PicturesController {
  constructor(
    private readonly pictures: PicturesService,
    private readonly reader: Reader,
  ) {}

  @Get('product-thumbnails')
  @Staff('products.view_display')
  @ApiList('List thumbnails', PictureDto, thumbnailList)
  listThumbnails(@ListParams(thumbnailList) query: ListQuery): Promise<Page<PictureDto>> {
    return this.reader.list(thumbnailList, query);
  }

  @Post('product-thumbnails')
  @Staff('products.change_display')
  @Uploads(PRODUCT_PICTURES)
  @Creates('Set a product’s thumbnail', PictureDto, 'It takes the place of the one before.')
  @Fails('request.too_large')
  createThumbnail(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreatePictureDto,
  ): Promise<Json<PictureDto>> {
    return this.pictures.setThumbnail(actor, body);
  }

  @Delete('product-thumbnails/:id')
  @Staff('products.change_display')
  @Deletes('Delete a thumbnail')
  deleteThumbnail(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.pictures.remove(actor, Thumbnail, id);
  }

  @Get('product-previews')
  @Staff('products.view_display')
  @ApiList('List preview pictures', PictureDto, previewList)
  listPreviews(@ListParams(previewList) query: ListQuery): Promise<Page<PictureDto>> {
    return this.reader.list(previewList, query);
  }

  @Post('product-previews')
  @Staff('products.change_display')
  @Uploads(PRODUCT_PICTURES)
  @Creates('Add a picture to the end of a product’s gallery', PictureDto)
  @Fails('request.too_large', 'product.too_many_previews')
  createPreview(
    @CurrentActor() actor: StaffActor,
    @Body() body: CreatePictureDto,
  ): Promise<Json<PictureDto>> {
    return this.pictures.addPreview(actor, body);
  }

  @Post('product-previews/reorder')
  @Staff('products.change_display')
  @Returns('Put the pictures of one product’s gallery in order', DoneDto)
  async reorderPreviews(@CurrentActor() actor: StaffActor, @Body() { ids }: ReorderDto): Promise<DoneDto> {
    await this.pictures.reorderPreviews(actor, ids);
    return new DoneDto();
  }

  @Delete('product-previews/:id')
  @Staff('products.change_display')
  @Deletes('Delete a preview picture')
  deletePreview(@CurrentActor() actor: StaffActor, @Id() id: number): Promise<DeletedDto> {
    return this.pictures.remove(actor, Preview, id);
  }
}
