export const UNKNOWN_TYPE = 'application/octet-stream';
export const HEIC_TYPE = 'image/heic';

/** Enough for every signature below. */
export const HEAD_BYTES = 16;

/** The only types that a file is ever served as. None of them can run script on our origin, unlike SVG or HTML. */
const SIGNATURES: [RegExp, string][] = [
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/^\x89PNG\r\n/, 'image/png'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
  [/^GIF8[79]a/, 'image/gif'],
  [/^.{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s, HEIC_TYPE],
  // An iPhone's QuickTime video is the same container, and more browsers play it under this name.
  [/^.{4}ftyp(iso|mp4|avc1|M4V|3g|qt|MSNV|XAVC)/s, 'video/mp4'],
  // eslint-disable-next-line no-control-regex
  [/^\x1aE\xdf\xa3/, 'video/webm'],
  [/^%PDF-/, 'application/pdf'],
];

export function contentTypeOf(head: Buffer): string {
  const text = head.toString('latin1');
  return SIGNATURES.find(([signature]) => signature.test(text))?.[1] ?? UNKNOWN_TYPE;
}
