import { FILE_PROBLEMS, MEDIA_LIMITS, PICTURE_WIDTHS, type Wording } from '@app/contract';
import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';

// No picture is worked on twice, so libvips's cache would only hold memory.
sharp.cache(false);

/** Decoding takes memory and a thread that file reads also need, so the rest wait, with their bytes still in storage. */
export const inPictureQueue = pLimit(2);

/** Enough to read a nameplate in a photo of a whole machine. */
const LONGEST_SIDE = 8192;

const ENCODINGS = {
  jpeg: { quality: 90 },
  png: {},
  webp: { quality: 90 },
} as const;

function open(bytes: Buffer): Sharp {
  // Some phones write JPEGs that draw warnings, on which sharp would stop by default.
  return sharp(bytes, {
    failOn: 'truncated',
    autoOrient: true,
    limitInputPixels: MEDIA_LIMITS.megapixels * 1e6,
  });
}

export interface CleanPicture {
  bytes: Buffer;
  format: keyof typeof ENCODINGS;
  width: number;
  height: number;
}

/** Encodes a picture afresh: upright, and without GPS or any other metadata. A GIF gives its first frame. */
export async function cleanPicture(
  original: Buffer,
  type: string,
): Promise<CleanPicture | { refusal: Wording }> {
  const format = type === 'image/jpeg' ? 'jpeg' : type === 'image/webp' ? 'webp' : 'png';
  try {
    const { data, info } = await open(original)
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .toFormat(format, ENCODINGS[format])
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, format, width: info.width, height: info.height };
  } catch (error) {
    return {
      refusal: String(error).includes('pixel limit') ? FILE_PROBLEMS.tooManyPixels : FILE_PROBLEMS.damaged,
    };
  }
}

export function resizePicture(bytes: Buffer, width: number): Promise<Buffer> {
  return open(bytes).resize({ width, withoutEnlargement: true }).webp({ quality: 80 }).toBuffer();
}

/** The cached width that serves `size`: a width, or a `WxH` box that the picture is to fit in. */
export function widthFor(size: string, picture: { width: number; height: number }): number {
  const [width = Infinity, height = Infinity] = size.split('x').map(Number);
  const needed = Math.min(width, picture.width, (height * picture.width) / picture.height);
  return PICTURE_WIDTHS.find((each) => each >= needed) ?? Math.max(...PICTURE_WIDTHS);
}
