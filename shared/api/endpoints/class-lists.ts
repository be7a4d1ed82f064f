import { limits } from '../../domain/limits';
import type { EndpointTable } from '../endpoint';
import { importOutcome, listImport, listPreview, previewOptions } from '../schemas/class-list';

export const classListEndpoints = {
  'POST /v1/class_lists/preview': {
    summary: 'Read the people in a CSV, text or XLSX file. Nothing is stored',
    access: 'staff',
    upload: { maxBytes: limits.classListBytes },
    body: previewOptions,
    output: listPreview,
  },
  'POST /v1/class_lists': {
    summary: 'Give an account to each listed person who has none, correct the others, and seat them in a game by team',
    access: 'staff',
    body: listImport,
    output: importOutcome,
    status: 201,
  },
} as const satisfies EndpointTable;
