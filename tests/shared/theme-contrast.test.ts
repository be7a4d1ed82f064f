import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const sheet = (name: string) => readFileSync(new URL(`../../shared/ui/theme/${name}.css`, import.meta.url), 'utf8');
const tokensIn = (css: string) =>
  Object.fromEntries([...css.matchAll(/--([\w-]+): ([^;]+);/g)].map(([, name, value]) => [name, value]));

const [light, dark] = sheet('tokens').split("[data-scheme='dark']").map(tokensIn);
const themes = [...sheet('themes').matchAll(/\[data-theme='([\w-]+)'\] {([^}]+)}/g)].map(([, name, css]) => ({
  name,
  shades: tokensIn(css!),
}));

function luminance(tokens: Record<string, string>, name: string): number {
  const value = tokens[name]!;
  if (value.startsWith('var(')) return luminance(tokens, value.slice('var(--'.length, -1));
  const [red, green, blue] = value
    .match(/\w\w/g)!
    .map((hex) => parseInt(hex, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

const pairs = (inks: string[], grounds: string[]) => inks.flatMap((ink) => grounds.map((ground) => [ink, ground]));
const tones = ['accent', 'good', 'bad', 'warn', 'people', 'profit', 'planet'];
const surfaces = ['bg', 'surface', 'surface-2'];
const companies = Array.from({ length: 12 }, (_, index) => `company-${index}`);

const textPairs = [
  ...pairs(['text', 'text-muted', ...tones], [...surfaces, ...tones.map((tone) => `${tone}-soft`)]),
  ...pairs(['on-accent'], [...tones, ...companies]),
  ...pairs(
    [
      'on-deep',
      'on-deep-muted',
      'gold',
      'theme-bright',
      'theme-pale',
      'people-bright',
      'profit-bright',
      'planet-bright',
    ],
    ['deep'],
  ),
  ['on-gold', 'gold'],
];
const shapePairs = pairs(['border-strong', ...companies], surfaces);

it('has nine themes', () => expect(themes).toHaveLength(9));

describe.each(themes)('the $name theme', ({ shades }) => {
  it.each([
    ['light', light],
    ['dark', { ...light, ...dark }],
  ])('meets WCAG AA in the %s', (_, scheme) => {
    const below = (minimum: number, candidates: string[][]) =>
      candidates.filter((pair) => {
        const levels = pair.map((name) => luminance({ ...scheme, ...shades }, name) + 0.05);
        return !(Math.max(...levels) / Math.min(...levels) >= minimum);
      });
    expect([...below(4.5, textPairs), ...below(3, shapePairs)].map((pair) => pair.join(' on '))).toEqual([]);
  });
});
