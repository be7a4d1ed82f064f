import type { classListEndpoints } from '@shared/api/endpoints/class-lists';
import type { Handlers } from '../../http/handler';

// Both are loaded when first called, so that the host starts without the spreadsheet readers and the detector of encodings.
export const classListHandlers: Handlers<typeof classListEndpoints> = {
  'POST /v1/class_lists/preview': { slow: async (call) => (await import('./preview-list')).previewList(call) },
  'POST /v1/class_lists': { slow: async (call, commit) => (await import('./import-list')).importList(call, commit) },
};
