import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Logo } from '../art/logo';
import { TownPicture } from '../art/town-picture';
import { LanguageSelect } from '../language/language-select';
import { Footer } from '../shell/footer';
import './public-frame.css';

interface PublicFrameProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** Beside the language selector. */
  action?: ReactNode;
  children?: ReactNode;
}

/** The frame of every page that is seen before signing in. */
export function PublicFrame({ title, subtitle, action, children }: PublicFrameProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className="public-frame">
      <header className="public-banner">
        <div className="row spread">
          <Link to="/">
            <Logo />
          </Link>
          <div className="row tight">
            <LanguageSelect />
            {action}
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
