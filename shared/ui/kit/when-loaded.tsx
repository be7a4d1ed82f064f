import { Suspense, type ReactElement, type ReactNode } from 'react';
import { downloads } from '../routing/downloads';
import { useValue } from '../state/state';

/**
 * Shows its content as soon as its code and texts are here. Left to itself, Suspense keeps a fallback up
 * for 300 ms; rendered again at each download, it tries its content at once.
 */
export function WhenLoaded({ fallback, children }: { fallback?: ReactNode; children: ReactNode }): ReactElement {
  useValue(downloads);
  return <Suspense fallback={fallback}>{children}</Suspense>;
}
