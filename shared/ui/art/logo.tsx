import type { ReactElement } from 'react';

/** A year in four quarters, with the one being played stepping out. */
export function Logo({ size = 32 }: { size?: number }): ReactElement {
  return (
    <span className="logo" style={{ fontSize: size * 0.72 }} dir="ltr">
      <svg viewBox="0 0 40 40" width={size} height={size} aria-hidden strokeWidth="3" strokeLinejoin="round">
        <path d="M16 19H2A14 14 0 0 1 16 5z" fill="#f2789f" stroke="#f2789f" />
        <path d="M16 24v14A14 14 0 0 1 2 24z" fill="#5aa2ff" stroke="#5aa2ff" />
        <path d="M21 24h14a14 14 0 0 1-14 14z" fill="#6cc551" stroke="#6cc551" />
        <path d="M23 17V2a15 15 0 0 1 15 15z" fill="#ffc53d" stroke="#ffc53d" />
      </svg>
      Trimestre
    </span>
  );
}
