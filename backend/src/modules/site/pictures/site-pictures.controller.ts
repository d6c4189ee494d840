import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, Staff, type StaffActor } from '../../../common/access';
import type { Json } from '../../../common/http';
import { Creates, Fails } from '../../../common/openapi';
import { Uploads } from '../../media';
import { CreateSitePictureDto, SitePictureDto } from './site-picture.dto';
import { SITE_PICTURES, SitePicturesService } from './site-pictures.service';

@ApiTags('site')
@Controller('site-pictures')
export class SitePicturesController {
  constructor(private readonly pictures: SitePicturesService) {}

  @Post()
  @Staff('site.change_content')
  @Uploads(SITE_PICTURES)
  @Creates(
    'Upload a picture for a page or the settings',
    SitePictureDto,
    'Name it in a save within a day. It is public from then, and deleted once nothing shows it.',
  )
  @Fails('request.too_large')
  createSitePicture(
    @CurrentActor() actor: StaffActor,
    @Body() { image }: CreateSitePictureDto,
  ): Promise<Json<SitePictureDto>> {
    return this.pictures.add(actor, image);
  }
}
