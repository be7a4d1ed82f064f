import { classroomHost } from '../../support/browser';
import { openProvider } from '../../support/open-id-provider';
import type { Screen } from '../screen';

const signedOut = { client: 'player', scenes: ['empty'], signedOut: true } satisfies Partial<Screen>;

export const states: Screen[] = [
  {
    ...signedOut,
    name: 'provider-button',
    path: '/login',
    async prepare({ host, coach }) {
      const provider = await openProvider(`http://${classroomHost}:${host.playerPort}`, {});
      await coach!.api('PUT /v1/settings/provider', { body: provider.settings }).finally(provider.close);
    },
  },
  { ...signedOut, name: 'provider-refused', path: '/sign-in/callback' },
  { ...signedOut, name: 'provider-missing', path: '/sign-in/provider' },
];
