import type { Author, Workspace } from '@shared/api/schemas/decision';
import { asItTookEffect } from '@shared/domain/market-fields';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { openingState } from '@engine/opening';
import { choiceNewsIn } from '@engine/story/choice-news';
import type { Caller } from '../../auth/tokens';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { adjustmentsOf } from '../../records/adjustments';
import { companyRow } from '../../records/companies';
import { companyView } from '../../records/company-views';
import { gameRow } from '../../records/games';
import { carriesOver, planFor } from '../../records/plans';
import { publicContext, quarterInputs } from '../../records/quarter-inputs';
import { storedCuts } from '../../records/result-json';
import { resultView } from '../../records/result-views';
import { resultIn } from '../../records/results';
import { currentRound, roundView } from '../../records/rounds';
import { lastPlayedOf, readSheet, valuesOf, type Sheet } from '../../records/sheets';
import { callsIn } from '../../records/tenders';
import { gameSummaryView } from '../games/game-views';
import { marketKnowledge } from './market-knowledge';

function authorsOf(db: Store, { authors }: Sheet): Workspace['authors'] {
  const signed = Object.entries(authors as Record<string, number>);
  const ids = [...new Set(signed.map(([, id]) => id))];
  const people = db.all(query.selectFrom('users').select(['id', 'displayName']).where('id', 'in', ids));
  const personOf = (id: number): Author => people.find((one) => one.id === id) ?? { id, displayName: '' };
  return Object.fromEntries(signed.map(([field, id]) => [field, personOf(id)]));
}

export function workspaceView(db: Store, companyId: number, caller: Caller): Workspace {
  const row = companyRow(db, companyId);
  const game = gameRow(db, row.gameId);
  const round = currentRound(db, game.id);
  const sheet = readSheet(db, round.id, companyId);
  const lastPlayed = lastPlayedOf(db, sheet);
  const company = companyView(db, companyId);
  const lastQuarter = lastClosedQuarter(round);
  const last = carriesOver(row, lastQuarter + 1)
    ? db.get(
        resultIn(company, lastQuarter).select(['results.id', 'quarter', 'metrics', 'state', storedCuts.as('cuts')]),
      )
    : undefined;
  const adjustment = adjustmentsOf(db, game.id, round.quarter).get(companyId) ?? 0;
  const inputs = quarterInputs(db, game, round.quarter);
  const known = {
    state: last ? fromJson(last.state) : openingState(sheet.rules),
    context: {
      ...publicContext(sheet.rules, inputs, round.quarter, adjustment),
      ...callsIn(db, sheet.rules, game, round.quarter),
    },
  };
  return {
    game: gameSummaryView(db, game, caller),
    round: roundView(round),
    company,
    ...known,
    ...marketKnowledge(db, game.id, inputs, known),
    choicesFelt: round.status === 'open' ? choiceNewsIn(sheet.rules, known.state.story, round.quarter) : [],
    values: valuesOf(db, sheet),
    repeated: planFor(sheet, lastPlayed, {}),
    lastValues: lastPlayed ? asItTookEffect(lastPlayed, known.state.last?.offer ?? {}) : null,
    lastGranted: Object.fromEntries((last ? fromJson(last.cuts) : []).map(({ field, granted }) => [field, granted])),
    authors: authorsOf(db, sheet),
    ready: sheet.ready,
    locked: sheet.locked,
    runByBot: row.bot !== null,
    lastResult: last ? resultView(last, company, fromJson(last.metrics)) : null,
  };
}
