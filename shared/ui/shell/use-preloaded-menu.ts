import { useEffect } from 'react';
import { connection } from '../live/connection';
import { useClient } from '../routing/client';
import { pageAt } from '../routing/page-at';
import { useMode } from '../session/mode';

const AFTER_FIRST_PAGE_MS = 8000;

/** Downloads the menu's pages one by one while the network is there, so that they open at once. */
export function usePreloadedMenu(): void {
  const { pages, menu } = useClient();
  const mode = useMode();
  useEffect(() => {
    async function preload(): Promise<void> {
      for (const { modes, path } of menu) {
        if (connection.get() === 'online' && modes.includes(mode)) await pageAt(pages, path)?.component.preload?.();
      }
    }
    const timer = setTimeout(() => void preload().catch(() => undefined), AFTER_FIRST_PAGE_MS);
    return () => clearTimeout(timer);
  }, [pages, menu, mode]);
}
