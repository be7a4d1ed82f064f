import { useEffect, useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  const events = ['resize', 'scroll'];
  events.forEach((event) => window.visualViewport?.addEventListener(event, listener));
  return () => events.forEach((event) => window.visualViewport?.removeEventListener(event, listener));
}

function hiddenHeight(): number {
  const view = window.visualViewport;
  return view?.scale === 1 ? Math.max(0, Math.round(innerHeight - view.height - view.offsetTop)) : 0;
}

const visibleHeight = (): number =>
  Math.round((window.visualViewport?.height ?? 0) * (window.visualViewport?.scale ?? 1));

/** How many pixels at the bottom of the page a phone's keyboard covers. Keeps the field being typed in clear of it. */
export function useKeyboardInset(): number {
  const height = useSyncExternalStore(subscribe, visibleHeight);
  useEffect(() => {
    const field = document.activeElement?.closest('.number-field-box');
    // The browser's own toolbar also changes the height, as the page scrolls.
    if (height < screen.height * 0.6) field?.scrollIntoView({ block: 'center' });
  }, [height]);
  return useSyncExternalStore(subscribe, hiddenHeight);
}
