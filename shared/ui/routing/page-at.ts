import { matchRoutes } from 'react-router-dom';
import type { PageRoute } from './feature';

export const pageAt = (pages: PageRoute[], pathname: string): PageRoute | undefined =>
  matchRoutes(
    pages.map((page) => ({ path: page.path, page })),
    pathname,
  )?.[0]?.route.page;
