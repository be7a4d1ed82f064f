import { existsSync } from 'node:fs';
import { inProject, readJson } from './project.js';

const catalogueOf = (/** @type {string} */ language) => `shared/i18n/${language}/desktop.json`;
const own = catalogueOf(new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).language);

/** @type {typeof import('../../shared/i18n/en/desktop.json').launch} What the launcher says, in this machine's language. */
export const say = readJson(existsSync(inProject(own)) ? own : catalogueOf('en')).launch;
