import { useEffect, useState } from 'react';

/** Milliseconds of suspense before the first, the second and the third place; the others come quickly. */
const suspenseMs = [3000, 1800, 1500];
const quickMs = 800;

/** Counts the places still hidden down to zero: the last place is shown first. */
export function useReveal(places: number): number {
  const [hidden, setHidden] = useState(() => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : places));
  useEffect(() => {
    if (hidden === 0) return;
    const timer = setTimeout(() => setHidden(hidden - 1), suspenseMs[hidden - 1] ?? quickMs);
    return () => clearTimeout(timer);
  }, [hidden]);
  return hidden;
}
