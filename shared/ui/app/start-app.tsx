import './zod-settings';
import '../theme/theme.css';
import '../kit/kit.css';
import { createRoot } from 'react-dom/client';
import type { Listener } from '@shared/api/access';
import { reviveLapsedSession } from '../data/api';
import { dropStrayClicks } from '../kit/double-click';
import { startTranslations } from '../language/language';
import { assembleClient } from '../routing/client';
import type { Feature } from '../routing/feature';
import { preloadFirstPage } from '../routing/preload';
import { sessions } from '../session/sessions';
import { applyAppearance } from '../theme/appearance';
import { App, type RouterComponent } from './app';
import { reloadAfterMissedDownload } from './missed-download';

const sharedFeatures = import.meta.glob<Feature>('../*/routes.tsx', { eager: true, import: 'feature' });

export async function startApp(
  listener: Listener,
  ownFeatures: Record<string, Feature>,
  Router: RouterComponent,
): Promise<void> {
  applyAppearance();
  reloadAfterMissedDownload();
  dropStrayClicks();
  void reviveLapsedSession();
  await startTranslations();
  const client = assembleClient(listener, Object.values({ ...ownFeatures, ...sharedFeatures }));
  await preloadFirstPage(client);
  createRoot(document.getElementById('root') as HTMLElement).render(<App client={client} Router={Router} />);
  // Whatever the page, edits left from an earlier visit go now. A first visit does not download this.
  if (sessions.get().saved.length > 0) (await import('../decisions/account-outbox')).flushEveryOutbox();
}
