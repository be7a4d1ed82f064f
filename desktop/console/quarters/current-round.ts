import type { GameSummary } from '@shared/api/schemas/game';

export const currentRoundId = ({ rounds }: GameSummary): number | undefined => rounds[rounds.length - 1]?.id;
