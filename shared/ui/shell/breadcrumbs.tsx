import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { generatePath, Link, useParams } from 'react-router-dom';
import { useKeyText } from '../routing/use-key-text';
import { useActiveEntry, useTrail } from './menu-tree';

export function Breadcrumbs(): ReactElement {
  const { t } = useTranslation('shell');
  const params = useParams();
  const trail = useTrail();
  const textOf = useKeyText(trail.map(({ title }) => title));
  const group = useActiveEntry()?.group;
  const groupName = group && group !== 'home' && t(`common:groups.${group}`);
  return (
    <nav className="breadcrumbs no-print" aria-label={t('breadcrumbs')}>
      <ol className="plain-list">
        <li>
          <Link to="/app">{t('common:groups.home')}</Link>
        </li>
        {groupName && trail.every(({ title }) => textOf(title) !== groupName) && <li>{groupName}</li>}
        {trail.map(({ path, title }, index) =>
          index === trail.length - 1 ? (
            <li key={path} aria-current="page">
              {textOf(title)}
            </li>
          ) : (
            <li key={path}>
              <Link to={generatePath(path, params)}>{textOf(title)}</Link>
            </li>
          ),
        )}
      </ol>
    </nav>
  );
}
