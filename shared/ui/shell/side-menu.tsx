import { ChevronDownIcon, LogOutIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Logo } from '../art/logo';
import { sectionsOf, useActiveEntry, useMenuEntries, type NamedEntry } from './menu-tree';
import { useLogOut } from './use-log-out';
import { UserPanel } from './user-panel';

/** A game's menu is taller than a laptop's screen. */
function reveal(link: HTMLElement | null): void {
  const { top = 0, bottom = 0 } = link?.getBoundingClientRect() ?? {};
  // Chrome starts tabbing from whatever was scrolled to, even if nothing moved, and would miss the skip link.
  if (top < 0 || bottom > innerHeight) link?.scrollIntoView({ block: 'nearest' });
}

export function SideMenu({ onNavigate, children }: { onNavigate?: () => void; children?: ReactElement }): ReactElement {
  const { t } = useTranslation(['shell', 'common']);
  const activePath = useActiveEntry()?.path;
  const logOut = useLogOut();
  const linkTo = ({ path, name, icon }: NamedEntry): ReactElement => (
    <Link
      key={path}
      className="side-link"
      to={path}
      ref={path === activePath && !onNavigate ? reveal : undefined}
      aria-current={path === activePath ? 'page' : undefined}
      onClick={onNavigate}
    >
      {icon}
      {name}
    </Link>
  );
  return (
    <nav className="side-menu" aria-label={t('menu')}>
      <Link className="side-brand" to="/" onClick={onNavigate}>
        <Logo size={30} />
      </Link>
      <UserPanel />
      {children}
      {sectionsOf(useMenuEntries()).map(({ group, entries }) =>
        group ? (
          <details key={group} className="side-group" data-group={group} open>
            <summary>
              {t(`common:groups.${group}`)}
              <ChevronDownIcon size={14} />
            </summary>
            {entries.map(linkTo)}
          </details>
        ) : (
          entries.map(linkTo)
        ),
      )}
      <button type="button" className="side-link side-log-out" onClick={logOut}>
        <LogOutIcon className="flip-rtl" />
        {t('common:logOut')}
      </button>
    </nav>
  );
}
