import * as z from 'zod';
import { limits } from '../../domain/limits';
import { fieldNames } from '../wire-names';
import { id, reference, requiredText, wholeNumber } from './basics';
import { errorCode } from './failure';
import { spelt } from './spelling';

/** Who or what stopped the automatic passes. */
export const pauseReason = z.enum(['coach', 'undo', 'failure', 'carried']);
export type PauseReason = z.output<typeof pauseReason>;

/** Time left is a duration in milliseconds, since a phone's clock may be wrong. */
export const timing = z.object({
  paused: pauseReason.nullable(),
  /** For the game's owners, while `paused` is `failure`: the error code of the pass that failed. */
  failure: errorCode.nullable(),
  passWhenReady: z.boolean(),
  /** `overdue`: it ran out while the host was asleep or stopped, and waits for the coach. */
  countdown: z.object({ remainingMs: z.number(), state: z.enum(['running', 'held', 'overdue']) }).nullable(),
  /** The short wait once everyone is ready. */
  allReady: z.object({ remainingMs: z.number() }).nullable(),
  /** The coach has asked that this quarter stay open although everyone is ready. */
  keptOpen: z.boolean(),
  /** The next daily or dated pass. */
  scheduled: z.object({ remainingMs: z.number(), date: z.string() }).nullable(),
  /** For staff: the date of an earlier one that will not happen, because it would leave the quarter too little time. */
  skipped: z.string().nullable(),
});
export type Timing = z.output<typeof timing>;

export const countdownMinutes = wholeNumber(1, limits.countdownMinutes);

/** MM/DD/YYYY or YYYY-MM-DD, read as the latter. */
export const calendarDay = requiredText
  .transform((text) =>
    text.replace(
      /^(\d\d?)\/(\d\d?)\/(\d{4})$/,
      (_, month: string, day: string, year: string) => `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`,
    ),
  )
  .pipe(z.iso.date('invalid'));

export const roundPassForm = z.object({
  game: reference,
  date: calendarDay,
  hour: wholeNumber(0, 23),
  /** Repeats it every week, this many times in all. */
  weeks: wholeNumber(1, limits.quarters).prefault(1),
});

/** `date` is YYYY-MM-DD. It and `hour` are in the host's time zone. */
export const roundPass = z.object(
  spelt(fieldNames.datedPass, {
    id,
    game: id,
    date: z.string(),
    hour: z.number(),
    outcome: z.enum(['pending', 'passed', 'skipped']),
  }),
);
export type RoundPass = z.output<typeof roundPass>;
