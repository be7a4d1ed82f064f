import { sumOf } from './mean';

/** The parts that are a mean of one of the company's metrics. */
export const averagedParts = ['peopleScore', 'profitScore', 'planetScore', 'forecastAccuracy'] as const;

/** What a mark is made of. Each is scored from 0 to 100. */
export const markParts = ['value', ...averagedParts, 'attendance'] as const;
export type MarkPart = (typeof markParts)[number];
export type PartScores = Record<MarkPart, number | null>;

export const markScales = [20, 100] as const;
export const markDecimals = 2;
export const weightLimits = { min: 0, max: 100, decimals: 0 };

export const attendanceStates = ['present', 'absent', 'excused'] as const;
export type AttendanceState = (typeof attendanceStates)[number];

/** In a quarter that closed before the player came, they were neither expected nor missed. */
export const registerStates = [...attendanceStates, 'notPlaying'] as const;
export type RegisterState = (typeof registerStates)[number];

/** A game keeps the formula that it was created under. The first is that of version 0.1. */
export const markFormulas = [1, 2] as const;
export type MarkFormula = (typeof markFormulas)[number];
export const latestFormula: MarkFormula = 2;

/** The leads over the untouched plan that score `soundScore` and 100, in percent of the opening capital a quarter. */
export const leadScale = { soundScore: 60, soundPercent: 1, fullPercent: 10 };

/** What is kept of a forecast that nobody typed, and of attendance in a quarter when the team changed nothing. */
export const untouchedShare = 0.5;

const commonRules = ['moves', 'resets', 'grants', 'undo'];

/** Each is worded at `marks:rules.<name>`, with `ruleFigures`. */
export const markRules: Record<MarkFormula, string[]> = {
  1: ['value', 'scores', 'attendance', ...commonRules],
  2: ['lead', 'untouched', 'typedForecast', 'deciding', ...commonRules],
};
export const ruleFigures = { ...leadScale, keptPercent: 100 * untouchedShare };

/** What a gradebook can match a student by. */
export const identifiers = ['studentId', 'lmsLogin', 'email'] as const;
export type Identifier = (typeof identifiers)[number];

/** The one that leaves the fewest students out. */
export function commonestIdentifier(students: { identifiers: Identifier[] }[]): Identifier {
  const holders = (id: Identifier): number => students.filter((student) => student.identifiers.includes(id)).length;
  return identifiers.reduce((best, id) => (holders(id) > holders(best) ? id : best));
}

export interface MarkScheme {
  weights: Record<MarkPart, number>;
  scale: (typeof markScales)[number];
  excludedQuarters: number[];
  /** Whether the coach's grants and fines count towards value. */
  countsGrants: boolean;
  published: boolean;
}

export const defaultScheme: MarkScheme = {
  weights: { value: 40, peopleScore: 10, profitScore: 10, planetScore: 10, forecastAccuracy: 10, attendance: 20 },
  scale: 20,
  excludedQuarters: [],
  countsGrants: false,
  published: false,
};

export const roundMark = (mark: number): number => Math.round(mark * 10 ** markDecimals) / 10 ** markDecimals;

/** The points that each part can bring. One with no score gives its weight up to the others. */
export function pointsAtStake({ weights, scale }: MarkScheme, scores?: PartScores): Record<MarkPart, number> {
  const weightOf = (part: MarkPart): number => (scores?.[part] === null ? 0 : weights[part]);
  const total = sumOf(markParts, weightOf) || 1;
  const points = markParts.map((part) => [part, (scale * weightOf(part)) / total]);
  return Object.fromEntries(points) as Record<MarkPart, number>;
}

/** Null when nothing that has a weight could be scored. */
export function markFrom(scheme: MarkScheme, scores: PartScores): number | null {
  const points = pointsAtStake(scheme, scores);
  if (markParts.every((part) => points[part] === 0)) return null;
  return roundMark(sumOf(markParts, (part) => (points[part] * (scores[part] ?? 0)) / 100));
}
