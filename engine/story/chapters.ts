import type { Answers } from '@shared/domain/answers';
import type { CompanyState } from '@shared/domain/company-state';
import { choiceIn, type AnnouncedDilemma, type Choice } from '@shared/domain/dilemmas';
import type { Game } from '../market/segments';
import { announcedIn } from './announced';
import type { Chapter } from './company-story';
import { strikesIn } from './consequences';

interface Chooser {
  key: number;
  state: Pick<CompanyState, 'story'>;
  decisions: Answers;
}

function choicesOf({ state, decisions }: Chooser, dilemmas: AnnouncedDilemma[]): Choice[] {
  const choices = state.story?.choices.slice() ?? [];
  for (const dilemma of dilemmas) choices.push(choiceIn(decisions, dilemma));
  return choices;
}

/** This quarter's part of the story for any company, or any stand-in for one, in that class. */
export function chaptersIn(game: Game, everybody: readonly Chooser[]): (company: Chooser) => Chapter {
  const { scenario, quarter } = game;
  if (scenario.story.dilemmas.length === 0) return () => ({ quarter });
  const { dilemmas = [] } = announcedIn(scenario, quarter);
  const strikesOn = strikesIn(
    game,
    everybody.map((company) => choicesOf(company, dilemmas)),
  );
  return (company) => ({ quarter, dilemmas, strikes: strikesOn(company.key, choicesOf(company, dilemmas)) });
}
