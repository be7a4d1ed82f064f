import { randomInt } from 'node:crypto';

const pick = (signs: string): string => signs.charAt(randomInt(signs.length));
const syllable = (): string => pick('bdfgjkmnprstvz') + pick('aeiou');

/** Such as `dorima47`: it can be read aloud, needs no shift key, and has no sign that prints like another. */
export const cardPassword = (): string => syllable() + syllable() + syllable() + pick('23456789') + pick('23456789');
