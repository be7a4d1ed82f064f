import { createContext, useContext } from 'react';
import type { Listener } from '@shared/api/access';
import type { Feature } from './feature';

/** One of the two apps, with everything that its features declare. */
export type Client = Required<Feature> & { listener: Listener };

export const assembleClient = (listener: Listener, features: Feature[]): Client => ({
  listener,
  pages: features.flatMap(({ pages = [] }) => pages),
  menu: features.flatMap(({ menu = [] }) => menu),
  headerWidgets: features.flatMap(({ headerWidgets = [] }) => headerWidgets),
  mounted: features.flatMap(({ mounted = [] }) => mounted),
  signInExtras: features.flatMap(({ signInExtras = [] }) => signInExtras),
});

export const ClientContext = createContext(assembleClient('players', []));

export const useClient = (): Client => useContext(ClientContext);
