import type { decisionEndpoints } from '@shared/api/endpoints/decisions';
import { certain } from '@shared/domain/certain';
import { allOpenFields } from '@shared/domain/market-fields';
import { answersIn } from '@shared/domain/answers';
import type { Store } from '../../db/store';
import type { Handlers } from '../../http/handler';
import { readSheet, valuesOf, type Sheet } from '../../records/sheets';
import { screenNamed, type Screen } from './checks';
import { saveEdits, saveSheet } from './save';
import { workspaceView } from './workspace';

function sheetView(db: Store, sheet: Sheet, screen: Screen | undefined) {
  const all = valuesOf(db, sheet);
  const values: Record<string, number> = {};
  const fields = screen === 'statements' ? [] : allOpenFields(sheet, screen);
  for (const field of fields) values[field] = certain(all[field]);
  if (!screen) Object.assign(values, answersIn(all));
  return { values, ready: sheet.ready };
}

export const decisionHandlers: Handlers<typeof decisionEndpoints> = {
  'GET /v1/companies/:companyId/workspace': ({ db, caller, params }) => workspaceView(db, params.companyId, caller),

  'GET /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId': ({ db, params }) =>
    sheetView(db, readSheet(db, params.roundId, params.companyId), screenNamed(params.parentName)),

  'PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId': (call) => {
    const { db, params, body } = call;
    const screen = screenNamed(params.parentName);
    return sheetView(db, saveEdits(call, params, body, screen), screen);
  },

  'PUT /v1/decisions/game/:roundId/ready/company/:companyId': (call) =>
    saveSheet(
      call,
      readSheet(call.db, call.params.roundId, call.params.companyId),
      {},
      call.body.ready,
      call.body.seen,
    ),
};
