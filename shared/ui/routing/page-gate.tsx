import { useEffect, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { leaveGame, useCurrentGame } from '../session/current-game';
import { consoleMode, landingPaths } from '../session/mode';
import { useOptionalUser } from '../session/sessions';
import type { PageRoute } from './feature';
import { useKeyText } from './use-key-text';

/** Shows a page if its conditions are met, and enters the mode that it belongs to. */
export function PageGate({ page }: { page: PageRoute }): ReactElement {
  const title = useKeyText([page.title])(page.title);
  const gameId = useCurrentGame();
  const isSuperAdmin = useOptionalUser()?.role.name === 'ROLE_SUPER_ADMIN';

  useEffect(() => {
    document.title = `${title} · Trimestre`;
  }, [title]);
  useEffect(() => {
    if (page.game === 'leave') leaveGame();
    if (page.superAdmin && isSuperAdmin) consoleMode.set('super-admin');
  }, [page, isSuperAdmin]);

  if (page.superAdmin && !isSuperAdmin) return <Navigate to={landingPaths.coach} replace />;
  if (page.game === 'required' && gameId === undefined) return <Navigate to={landingPaths.player} replace />;
  return <page.component key={page.game === 'required' ? gameId : undefined} />;
}
