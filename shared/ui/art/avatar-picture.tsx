import type { ReactElement } from 'react';

/** Each cut is drawn behind the head, then over it. */
const cuts = {
  long: ['M15 30a17 19 0 0 1 34 0v22H15z', 'M19 29a13 15 0 0 1 26 0q-9-2-13-9-4 7-13 9z'],
  short: ['', 'M19 29q-3-17 13-17t13 17q-2-7-5-8-9 3-17 0-3 2-4 8z'],
  scarf: [
    'M15 30a17 19 0 0 1 34 0q0 12 3 22-20 14-40 0 3-10 3-22z',
    'M19 27a13 13 0 0 1 26 0q-13-12-26 0zm3 15q10 7 20 0v10H22z',
  ],
  curls: [
    'M17 31a7 7 0 0 1-1-12 8 8 0 0 1 10-8 8 8 0 0 1 12 0 8 8 0 0 1 10 8 7 7 0 0 1-1 12z',
    'M19 26a13 13 0 0 1 26 0q-4-1-6-5-7 4-14 0-2 4-6 5z',
  ],
  bun: ['M25 11a7 7 0 1 1 14 0 7 7 0 0 1-14 0z', 'M19 30a13 17 0 1 1 26 0q-3-8-8-10-8 7-18 10z'],
  beard: ['', 'M19 28a13 15 0 1 1 26 0q-3-8-13-8t-13 8zm1 4q2 4 5 4v3q7 6 14 0v-3q3 0 5-4 0 15-12 15T20 32z'],
  bob: ['M16 30a16 18 0 0 1 32 0v8q0 5-6 5H22q-6 0-6-5z', 'M19 25a13 12 0 0 1 26 0z'],
  cap: ['', 'M19 22a13 12 0 0 1 26 0h6q2 3-2 3H19z'],
} as const;

const looks: [cut: keyof typeof cuts, hair: string, skin: string, shirt: string, backdrop: string, glasses?: true][] = [
  ['long', '#3b2416', '#f0be96', '#e2558a', '#ffe0ea'],
  ['short', '#201a18', '#d9a06f', '#2f7be0', '#d9eaff'],
  ['scarf', '#17a07a', '#e5b083', '#0e6f55', '#fff0c4'],
  ['curls', '#17120f', '#a56c45', '#f29a1f', '#dcf3d2'],
  ['bun', '#8a3f1d', '#f7d0b0', '#7250d0', '#ebe2ff', true],
  ['beard', '#33241c', '#dfa97c', '#12805c', '#ffe3cc'],
  ['bob', '#15151d', '#f3cba3', '#e04b45', '#d3f1f4'],
  ['cap', '#d8403c', '#c48757', '#33415c', '#ffeeb8'],
  ['scarf', '#8059d9', '#b0764c', '#55379e', '#ffdfe0'],
  ['short', '#b97f2e', '#f7d0b0', '#0b7c94', '#e2e8f0', true],
];

export const avatarCount = looks.length;

export function AvatarPicture({ index }: { index: number }): ReactElement | null {
  const look = looks[index];
  if (!look) return null;
  const [cut, hair, skin, shirt, backdrop, glasses] = look;
  return (
    <svg viewBox="0 0 64 64" aria-hidden strokeLinecap="round">
      <path d="M0 0h64v64H0z" fill={backdrop} />
      <path d={cuts[cut][0]} fill={hair} />
      <path d="M10 66a22 17 0 0 1 44 0z" fill={shirt} />
      <path d="M27 40h10v7a5 5 0 0 1-10 0z" fill={skin} />
      <ellipse cx="32" cy="30" rx="12.5" ry="14" fill={skin} />
      <path d={cuts[cut][1]} fill={hair} />
      <path d="M27 30v1m10-1v1" stroke="#2a1c16" strokeWidth="2.8" />
      <path d="M28 36.5q4 3.5 8 0" fill="none" stroke="#6e2c22" strokeWidth="1.7" />
      {glasses && <path d="M31 30.5a4 4 0 1 0 0 .1h2a4 4 0 1 0 0-.1" fill="none" stroke="#2a1c16" strokeWidth="1.2" />}
    </svg>
  );
}
