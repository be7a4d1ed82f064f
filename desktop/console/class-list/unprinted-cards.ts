import type { ImportOutcome } from '@shared/api/schemas/class-list';

/** By coach, in memory only. Passwords are answered once, so a stray click on the menu must not lose them. */
export const unprintedCards = new Map<number, ImportOutcome>();
