import { startApp } from '@shared/ui/app/start-app';
import type { Feature } from '@shared/ui/routing/feature';
import { DataRouter } from './data-router';
import { shareLanguageWithShell } from './native/shell';

const features = import.meta.glob<Feature>('./*/routes.tsx', { eager: true, import: 'feature' });

void startApp('console', features, DataRouter).then(shareLanguageWithShell);
