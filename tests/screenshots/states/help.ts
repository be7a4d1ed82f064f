import type { Screen } from '../screen';

export const states: Screen[] = [
  { client: 'console', name: 'help-rules', path: '/app/admin/help/rules', scenes: ['empty'] },
];
