import { MenuIcon } from '@blueprintjs/icons';
import { Button } from '@blueprintjs/core';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Logo } from '../art/logo';
import { LanguageSelect } from '../language/language-select';
import { useClient } from '../routing/client';
import { useKeyText } from '../routing/use-key-text';
import { Widgets } from '../routing/widgets';
import { AccountMenu } from './account-menu';
import { MenuSearch } from './menu-search';
import { useTrail } from './menu-tree';
import { NotificationMenu } from './notification-menu';
import { FullScreenButton, GuideButton, SchemeButton } from './tool-buttons';
import './header.css';

/** The pixels of scroll past which the header takes each class. */
const scrollSteps = { darkened: 30, titled: 40, fixed: 64 };

function followScroll(listener: () => void): () => void {
  addEventListener('scroll', listener, { passive: true });
  return () => removeEventListener('scroll', listener);
}

const scrollClasses = (): string =>
  Object.entries(scrollSteps)
    .filter(([, pixels]) => scrollY > pixels)
    .map(([name]) => name)
    .join(' ');

interface HeaderProps {
  /** Otherwise the search is in the side menu and the tools are in the account menu. */
  wide: boolean;
  menuOpen: boolean;
  onToggleMenu: () => void;
}

export function Header({ wide, menuOpen, onToggleMenu }: HeaderProps): ReactElement {
  const { t } = useTranslation('shell');
  const { headerWidgets } = useClient();
  const scrolled = useSyncExternalStore(followScroll, scrollClasses);
  const titleKeys = useTrail()
    .slice(-1)
    .map(({ title }) => title);
  const textOf = useKeyText(titleKeys);
  const actions = (
    <>
      <FullScreenButton />
      <GuideButton />
    </>
  );
  const settings = (
    <>
      <LanguageSelect />
      <SchemeButton />
    </>
  );
  return (
    <header className={`header no-print ${scrolled}`}>
      <Button
        variant="minimal"
        icon={<MenuIcon size={20} />}
        aria-label={t('menu')}
        aria-expanded={menuOpen}
        onClick={onToggleMenu}
      />
      <div className="header-lead">
        <div className="header-actions">{wide ? actions : <Logo size={24} />}</div>
        <p className="header-title truncate">{titleKeys.map(textOf)}</p>
      </div>
      <Widgets widgets={headerWidgets} />
      {wide && <MenuSearch />}
      {wide && settings}
      <NotificationMenu />
      <AccountMenu
        tools={
          wide ? undefined : (
            <div className="account-tools">
              {settings}
              {actions}
            </div>
          )
        }
      />
    </header>
  );
}
