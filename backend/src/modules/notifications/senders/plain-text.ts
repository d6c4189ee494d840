/** As much of a text as fits in `max` bytes of UTF-8, with no character split. */
export function cutToBytes(text: string, max: number): string {
  if (Buffer.byteLength(text) <= max) return text;
  const room = new Uint8Array(Math.max(0, max - Buffer.byteLength('…')));
  return `${text.slice(0, new TextEncoder().encodeInto(text, room).read)}…`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}

/**
 * Even in a text message, WeCom reads `<@id>` and `<a href>`, and Feishu reads `<at>`, `<b>` and `[text](url)`. None has
 * an escape, so the marks become their full-width forms. The @ of an email address stays.
 */
export function withoutMarkup(text: string): string {
  return text
    .replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .replace(/[<>]|(?<=])\(|(?<!\w)@|\*(?=\*)|(?<=\*)\*/g, (mark) =>
      String.fromCharCode(mark.charCodeAt(0) + 0xfee0),
    );
}
