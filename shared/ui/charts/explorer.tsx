import { type KeyboardEvent, type PointerEvent, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type LegendEntry, LegendItem } from './chart-legend';

/** A place in the chart, as fractions of its width and height. */
export interface Spot {
  x: number;
  y: number;
}

export interface Tip extends Spot {
  title: string;
  lines: LegendEntry[];
}

interface ExplorerProps {
  label: string;
  count: number;
  locate: (spot: Spot) => number;
  describe: (index: number) => Tip;
  children: (active: number | undefined) => ReactNode;
}

const arrowSteps: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Gives a chart its tooltip, by mouse, touch and arrow keys. */
export function Explorer({ label, count, locate, describe, children }: ExplorerProps): ReactElement {
  const { t, i18n } = useTranslation('charts');
  const [chosen, setChosen] = useState<number>();
  const within = (index: number): number => Math.max(0, Math.min(count - 1, index));
  const active = chosen === undefined ? undefined : within(chosen);
  const tip = active === undefined ? undefined : describe(active);

  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    setChosen(locate({ x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height }));
  }

  function press(event: KeyboardEvent): void {
    const step = arrowSteps[event.key];
    if (event.key === 'Escape') setChosen(undefined);
    if (step === undefined) return;
    event.preventDefault();
    setChosen(active === undefined ? 0 : active + step);
  }

  return (
    <div
      className="chart-explorer"
      dir="ltr"
      tabIndex={0}
      role="group"
      aria-label={t('explore', { title: label })}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setChosen(undefined)}
      onBlur={() => setChosen(undefined)}
      onKeyDown={press}
    >
      {children(active)}
      <div aria-live="polite">
        {tip && (
          <div
            className="chart-tip"
            dir={i18n.dir()}
            // Sliding the box by the same fraction as its anchor keeps it inside the chart at any width.
            style={{
              left: `${tip.x * 100}%`,
              top: `${tip.y * 100}%`,
              transform: `translate(${-tip.x * 100}%, ${tip.y > 0.5 ? 'calc(-100% - 16px)' : '16px'})`,
            }}
          >
            <strong>
              <bdi>{tip.title}</bdi>
            </strong>
            <ul>
              {tip.lines.map((line, index) => (
                <LegendItem key={index} {...line} />
              ))}
            </ul>
          </div>
        )}
      </div>
    </div>
  );
}
