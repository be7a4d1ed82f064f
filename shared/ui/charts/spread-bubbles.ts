import { sumOf } from '@shared/domain/mean';

export interface Bubble {
  left: number;
  top: number;
  radius: number;
}

type Bounds = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** The dot that stays where a bubble belongs once the bubble has moved aside. */
export const pinRadius = 4;
const gap = 2;
const ringStep = 6;
const directions = 16;

const touch = (a: Bubble, b: Bubble): boolean => Math.hypot(a.left - b.left, a.top - b.top) < a.radius + b.radius + gap;

/** Nearest first, and on each ring starting from `heading`. */
function* placesAround({ left, top, radius }: Bubble, heading: number, reach: number): Generator<Bubble> {
  for (let distance = radius + pinRadius + ringStep; distance < reach; distance += ringStep) {
    for (let turn = 0; turn < directions; turn++) {
      const angle = heading + ((turn % 2 ? 1 : -1) * Math.ceil(turn / 2) * 2 * Math.PI) / directions;
      yield { left: left + distance * Math.cos(angle), top: top + distance * Math.sin(angle), radius };
    }
  }
}

/** Where to draw each bubble. Those that touch move outwards to the nearest free place, which hides nobody's pin. */
export function spreadBubbles(bubbles: Bubble[], bounds: Bounds): Bubble[] {
  const neighboursOf = (bubble: Bubble): Bubble[] =>
    bubbles.filter((other) => other !== bubble && touch(bubble, other));
  const taken = bubbles.map((bubble) => (neighboursOf(bubble).length > 0 ? { ...bubble, radius: pinRadius } : bubble));
  const isFree = (place: Bubble): boolean =>
    place.left - place.radius >= bounds.left &&
    place.left + place.radius <= bounds.right &&
    place.top - place.radius >= bounds.top &&
    place.top + place.radius <= bounds.bottom &&
    !taken.some((other) => touch(place, other));

  return bubbles.map((bubble) => {
    const neighbours = neighboursOf(bubble);
    if (neighbours.length === 0) return bubble;
    const away = (side: 'left' | 'top'): number => sumOf(neighbours, (other) => bubble[side] - other[side]);
    for (const place of placesAround(bubble, Math.atan2(away('top'), away('left')), bounds.right - bounds.left)) {
      if (!isFree(place)) continue;
      taken.push(place);
      return place;
    }
    return bubble;
  });
}
