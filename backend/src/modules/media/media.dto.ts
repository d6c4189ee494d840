import { PICTURE_WIDTHS, wording } from '@app/contract';
import { StringField } from '../../common/fields';

const SIZE_FORMAT = {
  pattern: /^[1-9]\d{0,5}(x[1-9]\d{0,5})?$/,
  problem: wording(
    '必须是宽度（如 640）或 宽x高（如 640x480）。',
    'Must be a width, such as 640, or a box, such as 640x480.',
  ),
};

export class MediaQueryDto {
  @StringField(
    { max: 13 },
    {
      format: SIZE_FORMAT,
      optional: true,
      description: `For a picture: a width, or a \`WxH\` box to fit. The reply is WebP, never enlarged, at the next of these widths: ${PICTURE_WIDTHS.join(', ')}.`,
      example: '640',
    },
  )
  size?: string;

  @StringField({ max: 100 }, { optional: true, description: 'Part of a signed link.' })
  token?: string;
}
