import { useEffect, useReducer } from 'react';
import type { Timing } from '@shared/api/schemas/timing';
import { useApi } from '../data/use-api';

const redrawMs = 500;

function after<Deadline extends { remainingMs: number }>(deadline: Deadline | null, elapsed: number): Deadline | null {
  return deadline && { ...deadline, remainingMs: Math.max(0, deadline.remainingMs - elapsed) };
}

/** A game's deadlines, counted down from the durations that the server last gave. */
export function useTiming(gameId: number): Timing | undefined {
  const { data, dataUpdatedAt } = useApi('GET /v1/timing/game/:gameId', { gameId }, { refreshOn: ['game'] });
  const [now, redraw] = useReducer(() => Date.now(), dataUpdatedAt);
  const counting = Boolean(data && (data.countdown?.state === 'running' || data.allReady || data.scheduled));
  useEffect(() => {
    if (!counting) return;
    redraw();
    const timer = setInterval(redraw, redrawMs);
    return () => clearInterval(timer);
  }, [counting]);
  if (!data) return undefined;

  const elapsed = Math.max(0, now - dataUpdatedAt);
  return {
    ...data,
    countdown: after(data.countdown, data.countdown?.state === 'running' ? elapsed : 0),
    allReady: after(data.allReady, elapsed),
    scheduled: after(data.scheduled, elapsed),
  };
}
