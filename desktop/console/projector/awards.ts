import type { Standing } from '@shared/api/schemas/projection';

/** Rounded as the room reads them, so that no award hangs on a decimal that nobody sees. */
const measures = {
  climb: ({ earned }) => earned.climb,
  gain: ({ earned }) => Math.round(earned.gain),
  share: ({ marketShare }) => Math.round(10 * marketShare) / 10,
  people: ({ scores }) => Math.round(scores.people),
  profit: ({ scores }) => Math.round(scores.profit),
  planet: ({ scores }) => Math.round(scores.planet),
} satisfies Record<string, (standing: Standing) => number>;
export type AwardName = keyof typeof measures;

export interface Award {
  /** Those that tie, the lowest ranked first: the leader has been cheered already. */
  winners: Standing[];
  value: number;
  /** A bot did better. */
  amongTeams: boolean;
}

/** To win is to beat somebody. Bots win only where no team plays. */
export function awardFor(name: AwardName, ranking: Standing[]): Award | undefined {
  const measure = measures[name];
  const teams = ranking.filter(({ isBot }) => !isBot);
  const contenders = teams.length > 0 ? teams : ranking;
  const value = Math.max(...contenders.map(measure));
  const winners = contenders.filter((standing) => measure(standing) === value).reverse();
  const amongTeams = ranking.some((standing) => measure(standing) > value);
  const beaten = (amongTeams ? contenders : ranking).some((standing) => measure(standing) < value);
  // The coach's money cannot be taken out of a score.
  const bought = name === 'profit' && winners.some(({ favoured }) => favoured);
  return value > 0 && beaten && !bought ? { winners, value, amongTeams } : undefined;
}
