import { email } from '@shared/api/schemas/user';
import { folded } from './folding';

const bullet = /^(?:[-•*–]|\p{Nd}{1,4}\s?[.)-])\s+/u;
const meetingBadge = /\s*\((?:guest|external|unverified|invité|externe|non vérifié|ضيف)\)$/i;
const suffix = /^(?:jr|sr|ii|iii|iv|phd)\.?$/i;
const bracketedAddress = /^(.*?)\s*<([^<>\s]+@[^<>\s]+)>[,;]?$/;

/** Rows that gradebooks and reports put among the people. */
const notPeople =
  /^(?:date|points?(?: possibles?)?|test student|student test|etudiant test|(?:class |overall )?average|moyenne(?: .*)?|(?:grand |sous |sub ?)?total(?: .*)?|totaux|effectif(?: .*)?|page \d.*|المجموع(?: .*)?|المعدل)$/;
/** How the title of a list, or the line that ends it, begins. */
const title =
  /^(?:(?:class|student) (?:list|roster)|liste?|roster|class|classe|groupe?|section|promotion|atelier|workshop|report|rapport|export|exported|exporte|generated|genere|printed|imprime|edite|source|قايمة|قسم|القسم)(?: |$)/;

export const isEmail = (text: string): boolean => text.includes('@') && email.safeParse(text).success;

/** `Name <address>`, as mail programs copy it. */
export function splitAddress(text: string): { name: string; address: string } {
  const [, name = text, address = ''] = bracketedAddress.exec(text) ?? [];
  return { name: address ? name.replace(/^"(.*)"$/, '$1') : name, address };
}

/** A name in one cell stays whole, except that "Last, First" is turned round. */
export function wholeName(cell: string): string {
  const name = cell.replace(bullet, '').replace(meetingBadge, '');
  const [last, first, ...rest] = name.split(/\s*[,،]\s*/);
  return last && first && rest.length === 0 && !suffix.test(first) ? `${first} ${last}` : name.replace(/[,،]$/, '');
}

export const isSummaryLabel = (name: string): boolean => notPeople.test(folded(name));

/** For a cell that no heading vouches for. */
export function looksLikeName(cell: string): boolean {
  const name = wholeName(splitAddress(cell).name);
  const shaped = /^\p{L}[\p{L}\p{M}\p{Cf}'’ʼ`. ,-]*(?: \(?\d{1,5}\)?)?$/u.test(name) && name.split(' ').length <= 7;
  const isSentence = /\p{Ll}{4}\.$| (?:is|are|not|the|and|with|for|to|of|est|sont|pas|une|et|avec|pour) /u.test(name);
  return shaped && !isSentence && !title.test(folded(name)) && !isSummaryLabel(name);
}

/** The same for "BEN SALAH Amira" and "Amira Ben Salah", but not for two given names in another order. */
export function personKey(displayName: string): string {
  const [, capitals, rest] = /^((?:[\p{Lu}'’-]{2,} )+)(.*\p{Ll}.*)$/u.exec(displayName) ?? [];
  return folded(capitals ? `${rest} ${capitals}` : displayName) || displayName;
}
