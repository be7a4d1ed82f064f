import { translations } from '../language/language';
import { currentMode, landingPaths } from '../session/mode';
import { activeSession } from '../session/sessions';
import type { Client } from './client';
import { Shell, SignedIn } from './frames';
import { pageAt } from './page-at';
import { subjectOf } from './use-key-text';

/** Fetches at once what the first page would otherwise ask for one piece after another. */
export async function preloadFirstPage({ pages, menu }: Client): Promise<void> {
  const mode = currentMode();
  const signedIn = Boolean(activeSession());
  const asked = pageAt(
    pages,
    signedIn && /^\/(app)?$/.test(location.pathname) ? landingPaths[mode] : location.pathname,
  );
  const page = signedIn || asked?.frame === 'public' ? asked : pageAt(pages, '/');
  if (!page) return;
  const inShell = (page.frame ?? 'shell') === 'shell';
  const labels = menu.filter(({ modes }) => inShell && modes.includes(mode)).map(({ label }) => label);
  // A failure is met again, and shown, when the page is rendered.
  await Promise.allSettled([
    translations.loadNamespaces([...[page.title, ...labels].map(subjectOf), ...(inShell ? ['shell'] : [])]),
    ...[page.component, ...(inShell ? [SignedIn, Shell] : [])].map((component) => component.preload?.()),
  ]);
}
