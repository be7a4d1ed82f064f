import { StartupError } from '../startup-error';
import type { Connection } from './driver';
import { accountTables } from './migrations/accounts';
import { carryingTables } from './migrations/carrying';
import { catalogueTables } from './migrations/catalogue';
import { estimateColumns } from './migrations/estimate';
import { gameScenarioTables } from './migrations/game-scenarios';
import { gameTables } from './migrations/games';
import { interruptionColumns } from './migrations/interruptions';
import { keepingTables } from './migrations/keeping';
import { learningTables } from './migrations/learning';
import { markTables } from './migrations/marks';
import { officeTables } from './migrations/office';
import { peopleTables } from './migrations/people';
import { playerCoachTables } from './migrations/player-coaches';
import { salesFigures } from './migrations/sales-figures';
import { signInCodeTables } from './migrations/sign-in-codes';
import { staffSafetyTables } from './migrations/staff-safety';
import { timingTables } from './migrations/timing';
import { untouchedPlanTables } from './migrations/untouched-plans';

/** A store's version is how many of these it has run. Add to the end; a released one never changes. */
const migrations: string[] = [
  accountTables,
  catalogueTables,
  gameTables,
  signInCodeTables,
  timingTables,
  learningTables,
  officeTables,
  peopleTables,
  markTables,
  carryingTables,
  playerCoachTables,
  estimateColumns,
  untouchedPlanTables,
  interruptionColumns,
  keepingTables,
  salesFigures,
  staffSafetyTables,
  gameScenarioTables,
];

export const storeVersion = migrations.length;

export function migrate(connection: Connection, folder: string): void {
  connection
    .transaction(() => {
      const version = connection.pragma('user_version', { simple: true }) as number;
      if (version > storeVersion) throw new StartupError('store-too-new', { folder });
      for (const migration of migrations.slice(version)) connection.exec(migration);
      if (version < storeVersion) connection.pragma(`user_version = ${storeVersion}`);
    })
    .immediate();
}
