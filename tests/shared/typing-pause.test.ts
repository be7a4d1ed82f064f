import { expect, test } from 'vitest';
import { typingPause } from '@shared/ui/decisions/typing-pause';

const advertising = { saved: 9000, step: 1000, max: 150_000 };
const employees = { saved: 45, step: 1, max: 150 };

test.each([
  ['the 12 of 12,500', 12, advertising],
  ['the 1250 of 12,500', 1250, advertising],
  ['the 4 of 48 employees', 4, employees],
  ['the 500 of a first loan', 500, { saved: 0, step: 5000, max: 300_000 }],
])('%s waits for the person to leave the field', (_, typed, bearings) => {
  expect(typingPause(typed, bearings)).toBe(Infinity);
});

test.each([
  ['a rise', 12_500, advertising],
  ['a cut by half', 4500, advertising],
  ['zero', 0, advertising],
  ['the saved number, typed again', 500, { ...advertising, saved: 500 }],
  ['a number with no room for another digit', 15, { saved: 100, step: 5, max: 100 }],
])('%s is saved after a pause', (_, typed, bearings) => {
  expect(typingPause(typed, bearings)).toBe(2000);
});
