import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useFormat } from '@shared/ui/numbers/use-format';

type Listed = Pick<GameSummary, 'id' | 'name' | 'createdAt'>;

/** A game's name, with its number and the day that it was made if another of the list has the same. */
export function useListedName(): (game: Listed, games: Listed[] | undefined) => string {
  const { t } = useTranslation('game-files');
  const format = useFormat();
  return ({ id, name, createdAt }, games = []) =>
    games.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())
      ? `${name} (${t('gameNumber', { number: id })} · ${format.date(createdAt)})`
      : name;
}
