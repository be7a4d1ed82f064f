import { hash, randomInt } from 'node:crypto';

// Nothing that reads as something else from the back of a room, and no vowel to spell a word with.
const alphabet = '2345679CDFGHJKMNPQRTVWXZ';

export const readableCode = (length: number): string =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

/** Case, spaces, hyphens and a keyboard's invisible marks are ignored, and Arabic digits are understood. */
export const codeAsIssued = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .toUpperCase();

/** All that the store keeps of a secret code. */
export const codeDigest = (code: string): string => hash('sha256', codeAsIssued(code));
