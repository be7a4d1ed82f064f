import { BrowserRouter } from 'react-router-dom';
import { startApp } from '@shared/ui/app/start-app';
import type { Feature } from '@shared/ui/routing/feature';

const features = import.meta.glob<Feature>('./*/routes.tsx', { eager: true, import: 'feature' });

void startApp('players', features, BrowserRouter);
