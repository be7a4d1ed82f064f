import type { Language } from '@shared/domain/languages';

export interface ExportJob {
  dataDir: string;
  gameId: number;
  kind: 'plain' | 'french' | 'workbook';
  language: Language;
}

export type ExportMessage = { percent: number } | { bytes: Uint8Array };
