import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Marked, type RendererObject } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';
import type { ManualPage } from './desktop/console/help/manual-page.ts';
import { helpPath } from './desktop/preload/bridge.ts';

/** The console holds the Markdown pages alone, so a link to anything else keeps its words and nothing more. */
const withinManual = (folder: string): RendererObject => ({
  link({ href, tokens }) {
    const words = this.parser.parseInline(tokens);
    const [, name, hash = ''] = /^([\w.-]+)\.md(#.+)?$/.exec(href) ?? [];
    if (name && existsSync(join(folder, `${name}.md`))) return `<a href="${helpPath}/${name}${hash}">${words}</a>`;
    return href.startsWith('#') ? false : words;
  },
  image: ({ text }) => text,
});

function render(markdown: string, folder: string): ManualPage {
  const html = new Marked(gfmHeadingId(), { renderer: withinManual(folder) })
    .parse(markdown, { async: false })
    .replace(/<h1.*<\/h1>/, '')
    .replaceAll('<table>', '<div class="scroll-x" tabindex="0"><table class="table">')
    .replaceAll('</table>', '</table></div>');
  const headings = getHeadingList();
  return {
    title: headings[0]?.raw ?? '',
    sections: headings.filter(({ level }) => level === 2).map(({ id, raw }) => ({ id, title: raw })),
    html,
  };
}

/** Turns an imported page of docs/ into a `ManualPage`, so that the console ships no Markdown parser. */
export const markdownPages = (): Plugin => ({
  name: 'markdown-pages',
  transform: {
    filter: { id: /\.md$/ },
    handler: (markdown, file) => ({
      code: `export default ${JSON.stringify(render(markdown, dirname(file)))}`,
      map: null,
    }),
  },
});
