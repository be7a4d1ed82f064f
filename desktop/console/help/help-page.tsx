import { createElement, type ComponentType, type ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { languages } from '@shared/domain/languages';
import { useLanguage } from '@shared/ui/language/language';
import { lazyComponent } from '@shared/ui/routing/feature';
import { helpPath } from '../../preload/bridge';
import type { ManualPage } from './manual-page';
import { ManualView } from './manual-view';

const files = import.meta.glob<ManualPage>('../../../docs/*.md', { import: 'default' });

/** By file name. A translation is `<page>.<language>.md`, and every other page is in English. */
const manual = new Map<string, ComponentType>(
  Object.entries(files).map(([path, load]) => {
    const name = path.replace(/^.*\/|\.md$/g, '');
    const language = languages.find((code) => name.endsWith(`.${code}`)) ?? 'en';
    const loadView = () => load().then((page) => ({ View: () => <ManualView page={page} language={language} /> }));
    return [name, lazyComponent(loadView, 'View')];
  }),
);

export function HelpPage(): ReactElement {
  const { name } = useParams();
  const language = useLanguage();
  const view = name ? manual.get(name) : (manual.get(`coach.${language}`) ?? manual.get('coach'));
  return view ? createElement(view) : <Navigate to={helpPath} replace />;
}
