const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Ignores case, accents and Arabic vowel signs, which people leave out when they search. */
export const matchesSearch = (text: string, search: string): boolean => folded(text).includes(folded(search.trim()));
