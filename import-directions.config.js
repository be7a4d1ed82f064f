import { dirname, relative, resolve, sep } from 'node:path';

const project = import.meta.dirname;
const aliases = { '@shared/': 'shared/', '@engine/': 'engine/', '@server/': 'desktop/server/' };
const hostUsers = ['desktop/server/host', 'desktop/server/startup-error', 'shared/i18n', 'shared/domain'];

/** What each part may import besides itself. */
const allowed = {
  'shared/domain': [],
  'shared/api': ['shared/domain'],
  'shared/i18n': ['shared/domain'],
  'shared/ui': ['shared', 'engine/forecast', 'engine/estimate', 'engine/opening'],
  engine: ['shared/domain'],
  'desktop/server': ['engine', 'shared/domain', 'shared/api', 'shared/i18n'],
  'desktop/main': [...hostUsers, 'desktop/preload/bridge', 'desktop/cli/host-flags', 'desktop/cli/wording'],
  'desktop/preload': ['shared/domain'],
  'desktop/cli': [...hostUsers, 'engine', 'package.json'],
  'desktop/launch': [],
  'desktop/console': ['shared', 'desktop/preload/bridge', 'docs'],
  'player-web': ['shared'],
};

const fromProject = (path) => relative(project, path).split(sep).join('/');
const isWithin = (path, part) => path === part || path.startsWith(`${part}/`) || path.startsWith(`${part}.`);

/**
 * The path from the project's root that an import names; undefined for a library.
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined}
 */
export function importedPath(file, specifier) {
  if (specifier.startsWith('.')) return fromProject(resolve(dirname(file), specifier));
  const alias = Object.entries(aliases).find(([prefix]) => specifier.startsWith(prefix));
  return alias && specifier.replace(alias[0], alias[1]);
}

/** The ESLint rule that keeps imports running one way. */
export const importDirections = {
  create(context) {
    const part = Object.keys(allowed).find((name) => isWithin(fromProject(context.filename), name));
    if (!part) return {};
    const check = ({ source }) => {
      const target = typeof source?.value === 'string' && importedPath(context.filename, source.value);
      if (!target || [part, ...allowed[part]].some((name) => isWithin(target, name))) return;
      context.report({ node: source, message: `${part} may not import ${target}.` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
