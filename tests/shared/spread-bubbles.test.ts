import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pinRadius, spreadBubbles } from '@shared/ui/charts/spread-bubbles';

const phonePlot = { left: 48, right: 280, top: 28, bottom: 258 };
const distance = (a, b) => Math.hypot(a.left - b.left, a.top - b.top);

test('no bubble covers another, or another’s true place, even when all are at one spot', () => {
  const bubble = fc.record({
    left: fc.oneof(fc.constant(60), fc.integer({ min: 48, max: 280 })),
    top: fc.oneof(fc.constant(40), fc.integer({ min: 28, max: 258 })),
    radius: fc.integer({ min: 10, max: 17 }),
  });
  const property = fc.property(fc.array(bubble, { maxLength: 10, size: 'max' }), (bubbles) => {
    const spread = spreadBubbles(bubbles, phonePlot);
    for (const [index, one] of spread.entries()) {
      for (const [otherIndex, other] of spread.entries()) {
        if (otherIndex === index) continue;
        expect(distance(one, other)).toBeGreaterThanOrEqual(one.radius + other.radius);
        expect(distance(one, bubbles[otherIndex])).toBeGreaterThanOrEqual(one.radius + pinRadius);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a bubble with room stays at its true place', () => {
  const bubbles = [100, 105, 200].map((left) => ({ left, top: 100, radius: 12 }));
  expect(spreadBubbles(bubbles, phonePlot).map((place, index) => distance(place, bubbles[index]) > 0)).toEqual([
    true,
    true,
    false,
  ]);
});
