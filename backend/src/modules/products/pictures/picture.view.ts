import { byId, columnsOf, defineList, defineView, type View } from '../../../common/listing';
import { mediaFacts, mediaUrl } from '../../media';
import type { PictureDto } from './picture.dto';

function pictureView(table: string): View<PictureDto> {
  return defineView<PictureDto>({
    table,
    alias: 'pic',
    fields: {
      ...columnsOf('pic', ['id', 'created_at']),
      product: 'pic.product_id',
      url: mediaUrl('pic.image'),
      ...mediaFacts('pic.image', ['name', 'width', 'height']),
    },
  });
}

export const thumbnailView = pictureView('product_thumbnails');
export const previewView = pictureView('product_previews');

const filters = { product: byId('pic.product_id') };

export const thumbnailList = defineList(thumbnailView, { filters });
export const previewList = defineList(previewView, { filters, sortBy: { position: 'pic.position' } });
