import type { Answers } from '@shared/domain/answers';
import {
  choiceIn,
  type AnnouncedDilemma,
  type CompanyStory,
  type DatedEffect,
  type Strike,
} from '@shared/domain/dilemmas';
import type { Effect } from '@shared/domain/effects';

export interface Chapter {
  quarter: number;
  dilemmas?: AnnouncedDilemma[];
  /** Only the host knows them, so a forecast has none. */
  strikes?: Strike[];
}

const dated = (dilemma: string, effects: readonly Effect[], quarter: number): DatedEffect[] =>
  effects.map(({ target, amount, delay, duration }) => {
    const from = quarter + delay;
    return { dilemma, target, amount, from, until: from + duration - 1 };
  });

/** A company's story once this quarter's choices are made. Undefined for as long as it has met none. */
export function continueStory(
  before: CompanyStory | undefined,
  answers: Answers,
  { quarter, dilemmas = [], strikes = [] }: Chapter,
): CompanyStory | undefined {
  if (dilemmas.length + strikes.length === 0) return before;
  const story = { choices: before?.choices.slice() ?? [], effects: before?.effects.slice() ?? [] };
  for (const dilemma of dilemmas) {
    const choice = choiceIn(answers, dilemma);
    story.choices.push(choice);
    story.effects.push(...dated(dilemma.key, dilemma.options[choice.option - 1]?.effects ?? [], quarter));
  }
  for (const { dilemma, effects, choosers } of strikes) {
    const struck = dated(dilemma, effects, quarter);
    story.effects.push(
      ...(choosers ? struck.map((effect) => Object.assign(effect, { shared: true as const })) : struck),
    );
  }
  return story;
}
