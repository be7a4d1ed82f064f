import { Suspense, useDeferredValue, type ReactElement, type ReactNode } from 'react';

/** Like Suspense, but shows its content as soon as it has loaded: React would keep a fallback up for 300 ms. */
export function WhenLoaded({ fallback, children }: { fallback?: ReactNode; children: ReactNode }): ReactElement {
  const mounted = useDeferredValue(true, false);
  return <Suspense fallback={fallback}>{mounted ? children : fallback}</Suspense>;
}
