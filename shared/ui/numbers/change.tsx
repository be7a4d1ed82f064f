import type { ReactElement } from 'react';
import { type Unit, useFormat } from './use-format';
import './figures.css';

interface ChangeProps {
  by: number;
  unit: Unit;
  /** Null where neither direction is good in itself. */
  higherIsBetter?: boolean | null;
}

/** A difference with its arrow. Nothing is shown for one too small to write. */
export function Change({ by, unit, higherIsBetter = null }: ChangeProps): ReactElement | null {
  const format = useFormat();
  // A smaller rank is a climb, so it is shown as places gained.
  const rise = unit === 'rank' ? -by : by;
  const text = format.change(rise, unit);
  if (text === format.change(0, unit)) return null;
  const tone = higherIsBetter === null ? undefined : by > 0 === higherIsBetter ? 'good' : 'bad';
  return (
    <span className="change" data-tone={tone}>
      <span aria-hidden>{rise > 0 ? '▲' : '▼'}</span> {text}
    </span>
  );
}
