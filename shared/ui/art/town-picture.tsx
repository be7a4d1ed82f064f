import type { ReactElement } from 'react';

const wall = '#fffaf0';
const shade = '#eadfc8';
const blue = '#3f86e8';
const leaf = '#6cc551';
const gold = '#ffc53d';

/** A small company: its shop, its workshop under solar panels, and results on the rise. */
export function TownPicture({ backdrop = 'var(--accent-soft)' }: { backdrop?: string }): ReactElement {
  return (
    <svg viewBox="0 0 360 220" aria-hidden strokeLinecap="round" strokeLinejoin="round">
      <path d="M14 204a166 190 0 0 1 332 0z" fill={backdrop} />
      <circle cx="92" cy="62" r="22" fill={gold} />
      <path d="M96 84a11 11 0 0 1 10-16 15 15 0 0 1 28-2 9 9 0 0 1 4 18z" fill={wall} />
      <rect x="206" y="96" width="24" height="108" rx="6" fill="#f2789f" />
      <rect x="236" y="74" width="24" height="130" rx="6" fill="#5aa2ff" />
      <rect x="266" y="46" width="24" height="158" rx="6" fill={gold} />
      <path d="M278 46V14" stroke="#c98a1b" strokeWidth="3" />
      <path d="m280 13 24 8-24 9z" fill="#f2789f" />
      <path d="M132 204v-76l38-20v20l38-20v20l38-20v96z" fill={wall} stroke={shade} strokeWidth="2" />
      <path d="m137 120 29-15m9 15 29-15m9 15 29-15" stroke="#27549c" strokeWidth="6" />
      <path d="M146 142h18v16h-18zm34 0h18v16h-18zm34 0h18v16h-18z" fill={gold} stroke={gold} strokeWidth="3" />
      <path d="M194 204v-30h38v30z" fill={shade} />
      <path d="M70 132a26 26 0 0 1 52 0z" fill={shade} />
      <rect x="54" y="130" width="84" height="74" rx="3" fill={wall} stroke={shade} strokeWidth="2" />
      <path d="M66 204v-26a12 12 0 0 1 24 0v26z" fill={blue} />
      <rect x="100" y="170" width="28" height="20" rx="3" fill="#bfdcff" />
      <path d="m54 142-5 15h94l-5-15z" fill="#f2789f" />
      <path d="m67 142-2 15h12l1-15zm23 0v15h12v-15zm24 0 1 15h12l-2-15z" fill="#ffe3ec" />
      <path d="M34 204v-28m288 28q4-30-2-56" fill="none" stroke="#a9744a" strokeWidth="5" />
      <circle cx="34" cy="168" r="17" fill={leaf} />
      <path
        d="M320 148q-22-6-28 14m28-14q22-8 29 11m-29-11q-10-20-24-15m24 15q8-22 24-17"
        fill="none"
        stroke={leaf}
        strokeWidth="7"
      />
      <path d="M254 200v-26h32v8h12l8 10v8z" fill="#17a07a" stroke="#17a07a" strokeWidth="3" />
      <path d="M289 185h8l5 7h-13z" fill="#dff3ff" />
      <path d="M164 204v-14" stroke="#7250d0" strokeWidth="12" />
      <circle cx="164" cy="177" r="6" fill="#c98a5e" />
      <path d="M8 207h344" stroke="#d9b877" strokeWidth="7" />
      <path d="M266 201h.1m29 0h.1" stroke="#2b3440" strokeWidth="12" />
    </svg>
  );
}
