import { startApp } from '@shared/ui/app/start-app';
import type { Feature } from '@shared/ui/routing/feature';

void startApp('players', import.meta.glob<Feature>('./*/routes.tsx', { eager: true, import: 'feature' }));
