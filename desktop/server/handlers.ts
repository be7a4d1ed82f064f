import type { Endpoints } from '@shared/api/table';
import { accountHandlers } from './features/accounts/handlers';
import { reportHandlers } from './features/reports/handlers';
import { playerGameHandlers } from './features/player-games/handlers';
import { learningHandlers } from './features/learning/handlers';
import { joiningHandlers } from './features/joining/handlers';
import { backupHandlers } from './features/backups/handlers';
import { gameFileHandlers } from './features/game-files/handlers';
import { catalogueHandlers } from './features/catalogue/handlers';
import { debriefHandlers } from './features/debrief/handlers';
import { decisionHandlers } from './features/decisions/handlers';
import { gameEventHandlers } from './features/games/event-handlers';
import { exportHandlers } from './features/exports/handlers';
import { markHandlers } from './features/marks/handlers';
import { gameHandlers } from './features/games/handlers';
import { runningHandlers } from './features/games/running-handlers';
import { gameManagementHandlers } from './features/game-management/handlers';
import { mediaHandlers } from './features/media/handlers';
import { networkHandlers } from './features/network/handlers';
import { notificationHandlers } from './features/notifications/handlers';
import { dashboardHandlers } from './features/results/dashboard-handlers';
import { resultHandlers } from './features/results/handlers';
import { roomHandlers } from './features/room/handlers';
import { classListHandlers } from './features/class-lists/handlers';
import { passwordResetHandlers } from './features/password-reset/handlers';
import { providerHandlers } from './features/provider/handlers';
import { roundHandlers } from './features/rounds/handlers';
import { seatHandlers } from './features/seats/handlers';
import { settingHandlers } from './features/settings/handlers';
import { signInCodeHandlers } from './features/sign-in-codes/handlers';
import { timingHandlers } from './features/timing/handlers';
import { userHandlers } from './features/users/handlers';
import type { Handlers } from './http/handler';

/** Typed by the endpoint table: an endpoint without a handler does not compile. */
export const handlers: Handlers<Endpoints> = {
  ...accountHandlers,
  ...reportHandlers,
  ...playerGameHandlers,
  ...learningHandlers,
  ...joiningHandlers,
  ...backupHandlers,
  ...gameFileHandlers,
  ...catalogueHandlers,
  ...dashboardHandlers,
  ...debriefHandlers,
  ...decisionHandlers,
  ...gameEventHandlers,
  ...exportHandlers,
  ...markHandlers,
  ...gameHandlers,
  ...gameManagementHandlers,
  ...mediaHandlers,
  ...networkHandlers,
  ...notificationHandlers,
  ...resultHandlers,
  ...roomHandlers,
  ...classListHandlers,
  ...passwordResetHandlers,
  ...providerHandlers,
  ...roundHandlers,
  ...runningHandlers,
  ...seatHandlers,
  ...settingHandlers,
  ...signInCodeHandlers,
  ...timingHandlers,
  ...userHandlers,
};
