import { LogInIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Logo } from '../art/logo';
import { TownPicture } from '../art/town-picture';
import { LanguageSelect } from '../language/language-select';
import { useOptionalUser } from '../session/sessions';
import { Footer } from '../shell/footer';
import './public-frame.css';

interface PublicFrameProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** For a page with no way of its own to the login form. */
  offersLogIn?: boolean;
  children?: ReactNode;
}

/** The frame of every page that is seen before signing in. */
export function PublicFrame({ title, subtitle, offersLogIn, children }: PublicFrameProps): ReactElement {
  const { t } = useTranslation('common');
  const signedIn = Boolean(useOptionalUser());
  return (
    <div className="public-frame">
      <header className="public-banner">
        <div className="row spread">
          <Link to="/">
            <Logo />
          </Link>
          <div className="row tight">
            <LanguageSelect />
            {offersLogIn && !signedIn && (
              <Link className="public-log-in" to="/login" aria-label={t('logIn')}>
                <LogInIcon className="flip-rtl" />
                <span className="public-log-in-text">{t('logIn')}</span>
              </Link>
            )}
          </div>
        </div>
        <div className="public-pitch">
          <p>{t('tagline')}</p>
          <TownPicture backdrop="rgb(255 255 255 / 8%)" />
        </div>
      </header>
      <div className="public-sheet">
        <main className="stack">
          <div>
            <h1>{title}</h1>
            {subtitle && <p className="muted">{subtitle}</p>}
          </div>
          {children}
        </main>
        <Footer />
      </div>
    </div>
  );
}
