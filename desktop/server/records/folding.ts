/** Without case, accents, Arabic vowel signs or punctuation, which differ between two copies of one list. */
export const foldedWords = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}ـ]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const folded = (text: string): string => foldedWords(text).join(' ');
