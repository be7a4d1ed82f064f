import { fileURLToPath } from 'node:url';

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The same aliases as `paths` in tsconfig.json, for the bundlers. */
export const alias = {
  '@shared': folder('shared'),
  '@engine': folder('engine'),
  '@server': folder('desktop/server'),
};
