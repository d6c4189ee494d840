import { defineError } from './define-error';
import { wording } from './locales';

const MIB = 1024 * 1024;

export const MEDIA_LIMITS = {
  productFileBytes: 2048 * MIB,
  attachmentBytes: 200 * MIB,
  pictureBytes: 25 * MIB,
  megapixels: 100,
  fileName: 255,
} as const;

/** What `?size=` is rounded up to. */
export const PICTURE_WIDTHS = [160, 320, 480, 640, 960, 1280, 1920] as const;

/** For a file input's `accept`. Left out of it, HEIC is turned into JPEG by the iPhone itself. */
export const PICTURE_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif'] as const;

/** The address of a picture at a width. `url` may be a signed link. */
export function sizedUrl(url: string, width: number): string {
  return `${url}${url.includes('?') ? '&' : '?'}size=${width}`;
}

/** Such as "1.5 MB", counted in 1,024s as Windows does. */
export function formatBytes(bytes: number): string {
  const units = ['B', 'KB', 'MB', 'GB'];
  const step = Math.min(Math.floor(Math.log2(bytes || 1) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** step).toFixed(1))} ${units[step]}`;
}

export const FILE_PROBLEMS = {
  notFile: wording(
    '必须是以 multipart/form-data 上传的文件。',
    'Must be a file, sent as multipart/form-data.',
  ),
  empty: wording('“{name}”是空文件。', '“{name}” is empty.'),
  tooMany: wording('每次请求只能上传一个文件。', 'A request may carry only one file.'),
  notPicture: wording(
    '“{name}”不是 JPEG、PNG、WebP 或 GIF 图片。',
    '“{name}” is not a JPEG, PNG, WebP or GIF picture.',
  ),
  damaged: wording('图片“{name}”已损坏或不完整。', 'The picture “{name}” is damaged or incomplete.'),
  tooManyPixels: wording(
    '图片“{name}”超过 {max} 百万像素，请缩小后再上传。',
    'The picture “{name}” has more than {max} megapixels. Scale it down first.',
  ),
  heic: wording(
    '“{name}”是 HEIC 照片，无法读取。请导出为 JPEG 后再上传；或在 iPhone 的“设置 > 相机 > 格式”中选择“兼容性最佳”后重拍。',
    '“{name}” is a HEIC photo, which cannot be read. Export it as JPEG, or choose Settings > Camera > Formats > Most Compatible on the iPhone and take it again.',
  ),
};

export const MEDIA_ERRORS = {
  'media.link_expired': defineError(
    403,
    '链接已过期，请刷新页面后重试。',
    'The link has expired. Reload the page and try again.',
  ),
};
