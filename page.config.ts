import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ui = join(import.meta.dirname, 'shared/ui');

/** Both apps start from one page. An app's own index.html only names its entry. */
export const sharedPage = (): Plugin => ({
  name: 'shared-page',
  transformIndexHtml: {
    order: 'pre',
    handler: (entry, { filename }) =>
      readFileSync(join(ui, 'app/page.html'), 'utf8')
        .replace('%ICON%', normalizePath(relative(dirname(filename), join(ui, 'art/icon.svg'))))
        .replace('<!-- entry -->', entry.trim()),
  },
});
