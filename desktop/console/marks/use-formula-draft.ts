import { useState } from 'react';
import { markParts, type MarkPart, type MarkScheme, type PartScores } from '@shared/domain/marks';

/** The formula as the page shows it. Nothing changes until it is sent, since players may be looking at their marks. */
export interface FormulaDraft {
  scheme: MarkScheme;
  /** What to send. */
  changes: Partial<MarkScheme>;
  /** Null where a field holds no legal weight. */
  weights: PartScores;
  isChanged: boolean;
  isValid: boolean;
  change: (more: Partial<MarkScheme>) => void;
  weigh: (part: MarkPart, weight: number | null) => void;
}

const textOf = (scheme: MarkScheme): string =>
  JSON.stringify({ ...scheme, excludedQuarters: [...scheme.excludedQuarters].sort() });

export function useFormulaDraft(saved: MarkScheme): FormulaDraft {
  const [changes, setChanges] = useState<Partial<MarkScheme>>({});
  const [unreadable, setUnreadable] = useState<Partial<Record<MarkPart, null>>>({});
  const scheme = { ...saved, ...changes };
  const isChanged = textOf(scheme) !== textOf(saved);
  // Once saved, the page follows the host again, where another coach may change the formula.
  if (!isChanged && Object.keys(changes).length > 0) setChanges({});
  const change = (more: Partial<MarkScheme>): void => setChanges({ ...changes, ...more });
  return {
    scheme,
    changes,
    weights: { ...scheme.weights, ...unreadable },
    isChanged,
    isValid: markParts.some((part) => scheme.weights[part] > 0) && Object.keys(unreadable).length === 0,
    change,
    weigh(part, weight) {
      const others = Object.fromEntries(Object.entries(unreadable).filter(([name]) => name !== part));
      setUnreadable(weight === null ? { ...others, [part]: null } : others);
      if (weight !== null) change({ weights: { ...scheme.weights, [part]: weight } });
    },
  };
}
