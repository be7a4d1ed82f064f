import type { Bridge } from '../../preload/bridge';

/** Undefined when the console runs in a browser. */
export const shell = (window as { trimestre?: Bridge }).trimestre;

/** Keeps the desktop app's menu and dialogs in the language of the page. */
export function shareLanguageWithShell(): void {
  if (!shell) return;
  const page = document.documentElement;
  const share = (): void => void shell.setLanguage(page.lang);
  new MutationObserver(share).observe(page, { attributeFilter: ['lang'] });
  share();
}
