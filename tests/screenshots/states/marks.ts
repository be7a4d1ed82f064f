import type { Screen } from '../screen';

const marks = { client: 'console', path: '/app/admin/games/:gameId/marks' } as const;

export const states: Screen[] = [
  {
    ...marks,
    name: 'marks-working',
    scenes: ['first-quarter', 'full'],
    open: (page) => page.locator('.marks-name').first().click(),
  },
  {
    ...marks,
    name: 'export',
    scenes: ['first-quarter', 'full'],
    open: (page, { t }) => page.getByRole('button', { name: t('exports:export'), exact: true }).click(),
  },
];
