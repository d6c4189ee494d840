/** A text such as "FM-30" or "30 W" reads the same in both languages, and needs no translation. */
export function hasChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}
