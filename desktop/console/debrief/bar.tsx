import type { ReactElement } from 'react';

/** A picture of the figure beside it; `share` runs from 0 to 1. */
export const Bar = ({ share }: { share: number }): ReactElement => (
  <span className="slide-bar" aria-hidden>
    <span style={{ width: `${Math.max(0, share) * 100}%` }} />
  </span>
);
