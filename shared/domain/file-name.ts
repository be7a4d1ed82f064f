/** A game's name may hold anything; a file's may not. */
export const asFileName = (name: string): string => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
