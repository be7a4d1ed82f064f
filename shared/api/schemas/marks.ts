import * as z from 'zod';
import { limits } from '../../domain/limits';
import { attendanceStates, averagedParts, markParts, markScales, weightLimits } from '../../domain/marks';
import { id, requiredText, wholeNumber } from './basics';

export const markScheme = z.object({
  weights: z
    .record(z.enum(markParts), wholeNumber(weightLimits.min, weightLimits.max))
    .refine((weights) => Object.values(weights).some((weight) => weight > 0), 'required'),
  scale: z.literal(markScales, 'out-of-range'),
  excludedQuarters: z.array(wholeNumber(1, limits.quarters)).max(limits.quarters),
  countsGrants: z.boolean(),
  published: z.boolean(),
});

export const markOverride = z.object({
  mark: z.number('not-a-number').min(0, 'out-of-range'),
  comment: requiredText.max(limits.messageLength, 'too-long'),
});

export const playerMark = z.object({
  userId: id,
  displayName: z.string(),
  username: z.string(),
  /** A gradebook has something to match them by. */
  identified: z.boolean(),
  /** The one they are in now. */
  companyName: z.string(),
  scores: z.record(z.enum(markParts), z.number().nullable()),
  computed: z.number().nullable(),
  override: markOverride.nullable(),
  /** The override if there is one. Null for somebody with no counted quarter. */
  mark: z.number().nullable(),
});
export type PlayerMark = z.output<typeof playerMark>;

/** One counted quarter of one player, with the figures of the company that they were in. */
export const markedQuarter = z.object({
  quarter: z.number(),
  companyName: z.string(),
  /** The value that the company gained, as it counts. */
  gain: z.number(),
  adjustment: z.number(),
  figures: z.record(z.enum(averagedParts), z.number()),
  attendance: z.enum(attendanceStates),
});
export type MarkedQuarter = z.output<typeof markedQuarter>;

export const markBreakdown = playerMark.extend({
  scheme: markScheme,
  quarters: z.array(markedQuarter),
  earnedValue: z.number(),
  /** The earned value that scores 100. */
  bestValue: z.number(),
});
export type MarkBreakdown = z.output<typeof markBreakdown>;

export const markSheet = z.object({
  scheme: markScheme,
  players: z.array(playerMark),
});
export type MarkSheet = z.output<typeof markSheet>;
