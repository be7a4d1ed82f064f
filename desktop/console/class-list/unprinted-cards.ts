import type { ImportOutcome } from '@shared/api/schemas/class-list';
import { createStoredState } from '@shared/ui/state/stored-state';

const byCoach = createStoredState<Record<number, ImportOutcome | undefined>>('unprintedCards', {}, 'sessionStorage');

/** Passwords are answered once, so neither a stray click nor a reload may lose them. They go when the window closes. */
export const unprintedCards = {
  get: (coachId: number): ImportOutcome | undefined => byCoach.get()[coachId],
  has: (coachId: number): boolean => byCoach.get()[coachId] !== undefined,
  set: (coachId: number, outcome: ImportOutcome): void => byCoach.set({ ...byCoach.get(), [coachId]: outcome }),
  delete: (coachId: number): void => byCoach.set({ ...byCoach.get(), [coachId]: undefined }),
};
