import { Button } from '@blueprintjs/core';
import { ManualIcon, PrintIcon } from '@blueprintjs/icons';
import { useEffect, type MouseEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { directionOf, type Language } from '@shared/domain/languages';
import { Page } from '@shared/ui/kit/page';
import { print } from '../native/print';
import type { ManualPage } from './manual-page';
import './help.css';

export function ManualView({ page, language }: { page: ManualPage; language: Language }): ReactElement {
  const { t } = useTranslation('help');
  const navigate = useNavigate();
  const location = useLocation();
  const written = { lang: language, dir: directionOf(language) };

  useEffect(() => {
    const headings = [...document.querySelectorAll<HTMLElement>('.help-text [id]')];
    const heading = headings.find(({ id }) => [`#${id}`, `#${encodeURIComponent(id)}`].includes(location.hash));
    if (!heading) return;
    // The keyboard and a screen reader carry on from the section, not from the link that led to it.
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }, [location]);

  function followWithoutReloading(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void navigate(href);
  }

  return (
    <Page
      title={<span {...written}>{page.title}</span>}
      icon={<ManualIcon />}
      action={<Button icon={<PrintIcon />} text={t('common:print')} onClick={() => void print()} />}
    >
      <div className="help">
        <nav className="card stack tight help-contents no-print" aria-label={t('contents')}>
          <b>{t('contents')}</b>
          <ul className="plain-list" {...written}>
            {page.sections.map(({ id, title }) => (
              <li key={id}>
                <Link to={`#${id}`}>{title}</Link>
              </li>
            ))}
          </ul>
        </nav>
        <article
          className="card help-text"
          {...written}
          onClick={followWithoutReloading}
          // The project's own pages, rendered by the build: nothing in them comes from a user.
          dangerouslySetInnerHTML={{ __html: page.html }}
        />
      </div>
    </Page>
  );
}
