import { email } from '@shared/api/schemas/user';
import { folded } from '../../records/folding';
import { anyOf } from './vocabulary';

const bullet = /^(?:(?:[-•*–]|\p{Nd}{1,4}\s?[.)-])\s+|\p{Nd}{1,4}[、．.](?=\p{sc=Han}))/u;
const bracketedEnding = /\s*\(([^()]*)\)$/;
const suffix = /^(?:jr|sr|ii|iii|iv|phd)\.?$/i;
const bracketedAddress = /^(.*?)\s*<([^<>\s]+@[^<>\s]+)>[,;]?$/;

const meetingBadge = new RegExp(`^${anyOf((words) => words.badge)}$`);
const summary = new RegExp(`^${anyOf((words) => words.summary)}$`);
const title = new RegExp(`^${anyOf((words) => words.title)}(?: |$)`);
const course = new RegExp(`(?:^| )${anyOf((words) => words.course)}(?: |$)`);
const sentence = new RegExp(`\\p{Ll}{4}\\.$| ${anyOf((words) => words.linking)} `, 'u');

export const isEmail = (text: string): boolean => text.includes('@') && email.safeParse(text).success;

/** `Name <address>`, as mail programs copy it. */
export function splitAddress(text: string): { name: string; address: string } {
  const [, name = text, address = ''] = bracketedAddress.exec(text) ?? [];
  return { name: address ? name.replace(/^"(.*)"$/, '$1') : name, address };
}

/** A Chinese name begins with the family's, and has no space. */
export const joinNames = (first: string, last: string): string =>
  /^\p{sc=Han}+$/u.test(first + last) ? last + first : `${first} ${last}`.trim();

/** A name in one cell stays whole, except that "Last, First" is turned round. */
export function wholeName(cell: string): string {
  const name = cell
    .replace(bullet, '')
    .replace(bracketedEnding, (ending, words: string) => (meetingBadge.test(folded(words)) ? '' : ending));
  const [last, first, ...rest] = name.split(/\s*[,،]\s*/);
  return last && first && rest.length === 0 && !suffix.test(first) ? joinNames(first, last) : name.replace(/[,،]$/, '');
}

export const isSummaryLabel = (name: string): boolean => summary.test(folded(name));

/** For a cell that no heading vouches for. */
export function looksLikeName(cell: string): boolean {
  const name = wholeName(splitAddress(cell).name);
  const shaped = /^\p{L}[\p{L}\p{M}\p{Cf}'’ʼ`·. ,-]*(?: \(?\d{1,5}\)?)?$/u.test(name) && name.split(' ').length <= 7;
  return (
    shaped && !sentence.test(name) && !title.test(folded(name)) && !course.test(folded(name)) && !isSummaryLabel(name)
  );
}

/** The same for "BEN SALAH Amira" and "Amira Ben Salah", but not for two given names in another order. */
export function personKey(displayName: string): string {
  const [, capitals, rest] = /^((?:[\p{Lu}'’-]{2,} )+)(.*\p{Ll}.*)$/u.exec(displayName) ?? [];
  return folded(capitals ? `${rest} ${capitals}` : displayName) || displayName;
}
