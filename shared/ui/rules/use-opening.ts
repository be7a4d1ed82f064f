import { useMemo } from 'react';
import { openingFigures, type OpeningFigures } from '@engine/opening';
import { useRules } from './game-rules';

/** The figures of a company of this game that has not played. */
export function useOpening(): OpeningFigures {
  const rules = useRules();
  return useMemo(() => openingFigures(rules), [rules]);
}
