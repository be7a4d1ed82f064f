import { useEffect } from 'react';

/** How far a finger travels to open or close the drawer. */
export const SWIPE_PIXELS = 70;
// No wider than the page's margin, so that a slider or a table keeps its own gestures.
const EDGE_PIXELS = 16;

/** A finger's distance from the side where lines begin, which is the drawer's. */
export const distanceFromEdge = ({ clientX }: { clientX: number }): number =>
  document.dir === 'rtl' ? innerWidth - clientX : clientX;

/** Opens the drawer at a sideways swipe from its edge of the screen. */
export function useEdgeSwipe(setOpen: (open: true) => void): void {
  useEffect(() => {
    let start: Touch | undefined;
    function begin({ touches }: TouchEvent): void {
      const [touch] = touches;
      const atEdge = touch && touches.length === 1 && distanceFromEdge(touch) <= EDGE_PIXELS;
      start = atEdge && !document.querySelector('[role=dialog]') ? touch : undefined;
    }
    function end({ changedTouches: [touch] }: TouchEvent): void {
      if (!start || !touch) return;
      const inwards = distanceFromEdge(touch) - distanceFromEdge(start);
      if (inwards > Math.max(SWIPE_PIXELS, Math.abs(touch.clientY - start.clientY))) setOpen(true);
    }
    addEventListener('touchstart', begin, { passive: true });
    addEventListener('touchend', end, { passive: true });
    return () => {
      removeEventListener('touchstart', begin);
      removeEventListener('touchend', end);
    };
  }, [setOpen]);
}
