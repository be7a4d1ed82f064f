import type { Page } from '@playwright/test';
import type { Language } from '@shared/domain/languages';
import type { Host, Scene, SceneName } from './scenes';

export interface Setting extends Scene {
  host: Host;
  language: Language;
  /** A `subject:key` of the catalogues, in the language being photographed. */
  t: (key: string, values?: object) => string;
}

/** A page, or a state of one such as a tab or a dialog. */
export interface Screen {
  client: 'console' | 'player';
  /** Names the files, after the client. */
  name: string;
  /** `:gameId` stands for the scene's game. */
  path: string | ((setting: Setting) => string | Promise<string>);
  scenes: SceneName[];
  signedOut?: boolean;
  /** For a screen whose `path` or `open` changes the store, which the scene's other screens must not see. */
  ownStore?: boolean;
  /** Adds to the scene, once. The screen then has a store of its own. */
  prepare?: (scene: Scene & { host: Host }) => Promise<unknown>;
  /** Leads from the loaded page to the state. It runs for each language and device, on the same store. */
  open?: (page: Page, setting: Setting) => Promise<unknown>;
  /** Instead of the laptop's 1366 by 768. */
  laptopSize?: { width: number; height: number };
}
