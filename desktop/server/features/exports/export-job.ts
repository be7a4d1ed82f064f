import type { GradebookFormat } from '@shared/api/endpoints/exports';
import type { Language } from '@shared/domain/languages';
import type { Identifier } from '@shared/domain/marks';

export interface ExportJob {
  dataDir: string;
  gameId: number;
  kind: 'plain' | 'french' | 'workbook' | GradebookFormat;
  /** Other games whose marks go in the same file. */
  sections?: number[];
  identifier?: Identifier;
  language: Language;
}

export type ExportMessage = { percent: number } | { bytes: Uint8Array };
