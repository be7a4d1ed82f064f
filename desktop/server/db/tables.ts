import type { Generated, Selectable } from 'kysely';
import type { Notification } from '@shared/api/schemas/notification';
import type { PauseReason } from '@shared/api/schemas/timing';
import type { CompanyState } from '@shared/domain/company-state';
import type { Decisions, FieldId } from '@shared/domain/decision-fields';
import type { Competition } from '@shared/domain/estimate';
import type { Language } from '@shared/domain/languages';
import type { MarkFormula } from '@shared/domain/marks';
import type { Metrics } from '@shared/domain/metrics';
import type { Dinars, Millimes } from '@shared/domain/money';
import type { MarketSummary, QuarterReport } from '@shared/domain/quarter-report';
import type { RoleName } from '@shared/domain/roles';
import type { Criteria, EventEffect, Level, ProductProfile } from '@shared/domain/settings';
import type { WorkshopKey } from '@shared/domain/workshops';
import type { BotKind } from '@engine/bots/decide';
import type { Flag, Json } from './columns';

interface Described {
  id: Generated<number>;
  key: string | null;
  /** The key it was shipped under, by which a ready-made workshop finds it even once it is reworded. */
  shippedAs: string | null;
  name: string;
  description: string;
  archived: Generated<Flag>;
}

/** An event as it stood when it struck. */
export interface StruckEvent extends EventEffect {
  id: number;
  key: string | null;
  name: string;
  description: string;
  announced: boolean;
}

/** What a quarter was played under, kept so that later edits never rewrite it. */
export interface QuarterInputs {
  level: Level;
  product: ProductProfile;
  criteria: Criteria;
  events: StruckEvent[];
  meanResearchLevel: number;
  /** Last quarter's. */
  competition?: Competition;
  /** The coach had turned the estimate off. */
  hidesEstimate?: true;
}

/** Times are milliseconds since 1970. A feature declares its own tables beside its migration, by merging into this. */
export interface Tables {
  settings: { key: string; value: string };
  users: {
    id: Generated<number>;
    /** The same on every laptop that the person's games are carried to. */
    uuid: Generated<string>;
    username: string;
    usernameKey: string;
    email: string | null;
    emailKey: string | null;
    /** Null for someone who cannot sign in with a password. */
    passwordHash: string | null;
    displayName: string;
    age: number | null;
    sexe: number | null;
    image: string | null;
    role: RoleName;
    enabled: Generated<Flag>;
    /** Raising it ends every token issued so far. */
    tokenVersion: Generated<number>;
    createdBy: number | null;
    createdAt: number;
    studentId: string | null;
    lmsId: string | null;
    lmsLogin: string | null;
    section: string | null;
    /** Nothing personal is left in the row. */
    erased: Generated<Flag>;
    /** The address came from staff or from the provider. */
    emailVouched: Generated<Flag>;
  };
  /** `activeAt` is when somebody last used the session, as opposed to a page left open. */
  refreshTokens: { hash: string; userId: number; sessionId: string; expiresAt: number; activeAt: number };
  products: Described & ProductProfile & { im: string | null };
  events: Described & EventEffect & { eventDate: string | null; builtIn: Generated<Flag> };
  games: {
    id: Generated<number>;
    /** The same on every laptop that the game is carried to. */
    uuid: string;
    name: string;
    description: string;
    private: Flag;
    nbTurns: number | null;
    levelMax: Level;
    levelGame: Level;
    productId: number;
    /** The product's market as the game began with it, once the product has been edited. */
    keptProduct: Json<ProductProfile & { id: number }> | null;
    devise: string;
    gameType: 'coached' | 'individual';
    language: Language;
    typePassage: Generated<0 | 1>;
    hour: number | null;
    criteria: Json<Criteria>;
    seed: number;
    joinCode: string;
    joiningOpen: Generated<Flag>;
    workshop: WorkshopKey | null;
    practice: Generated<Flag>;
    showsEstimate: Generated<Flag>;
    markFormula: Generated<MarkFormula>;
    passWhenReady: Generated<Flag>;
    pausedAt: number | null;
    pauseReason: PauseReason | null;
    archived: Generated<Flag>;
    createdAt: number;
  };
  gameAdmins: { gameId: number; userId: number };
  rounds: {
    id: Generated<number>;
    gameId: number;
    roundNb: number;
    etat: 0 | 1 | 2;
    openedAt: number | null;
    closedAt: number | null;
    engineVersion: number | null;
    /** An open round has them only if it was reopened, to play under them again. */
    inputs: Json<QuarterInputs> | null;
    market: Json<MarketSummary> | null;
  };
  companies: {
    id: Generated<number>;
    gameId: number;
    number: number;
    name: string;
    nameApproved: Generated<Flag>;
    bot: BotKind | null;
    /** The quarter it opened in, or was last reset in. */
    firstRoundNb: number;
  };
  seats: { gameId: number; userId: number; companyId: number };
  /** Somebody who waits to join `companyId`, or to found `companyName`. */
  joinRequests: {
    gameId: number;
    userId: number;
    companyId: number | null;
    companyName: string | null;
    createdAt: number;
  };
  /** Only the fields touched this quarter; the others repeat. */
  decisions: {
    roundId: number;
    companyId: number;
    saved: Json<Partial<Decisions>>;
    authors: Json<Partial<Record<FieldId, number>>>;
    ready: Flag;
    /** The quarter was reopened for other companies only. */
    locked: Generated<Flag>;
    /** In a reopened quarter, this bot lets the saved decisions play instead of deciding again. */
    replacesBot: BotKind | null;
  };
  /** `day` and `hour` are a dated pass as the coach wrote it. `warnAt` is null once the players have been warned. */
  deadlines: {
    id: Generated<number>;
    gameId: number;
    kind: 'daily' | 'dated' | 'countdown' | 'allReady';
    state: 'running' | 'held' | 'overdue' | 'passed' | 'skipped';
    dueAt: number;
    warnAt: number | null;
    heldAt: number | null;
    /** When the host last saw it run: a countdown, or a scheduled pass in its last minutes. */
    seenAt: number | null;
    /** When a scheduled pass comes instead, after a stop, a sleep or a change of the clock. */
    movedTo: number | null;
    day: string | null;
    hour: number | null;
  };
  /** No row means absent. */
  attendance: { gameId: number; roundNb: number; userId: number; present: Flag };
  /** The coach's grants, and fines as negative amounts. */
  adjustments: {
    id: Generated<number>;
    gameId: number;
    roundNb: number;
    companyId: number;
    millimes: Millimes;
    reason: string;
  };
  results: {
    id: Generated<number>;
    roundId: number;
    companyId: number;
    /** Played from the opening state, where the others start from the previous result's. */
    fresh: Flag;
    inTrouble: Flag;
    adjustment: Dinars;
    played: Json<Decisions>;
    metrics: Json<Metrics>;
    /** At the quarter's close. */
    state: Json<CompanyState>;
    report: Json<QuarterReport>;
  };
  /** `nbTour` is null for every quarter. */
  eventGames: { id: Generated<number>; gameId: number; eventId: number; nbTour: number | null; announced: Flag };
  gameLog: {
    id: Generated<number>;
    gameId: number;
    userId: number | null;
    action: string;
    details: Json<Record<string, string | number>>;
    createdAt: number;
  };
  /** `userId` is null when it goes to all the game's players, and `gameId` when it is about an account. */
  notifications: {
    id: Generated<number>;
    gameId: number | null;
    userId: number | null;
    kind: Notification['kind'];
    details: Json<Notification['details']>;
    createdAt: number;
  };
  notificationMarks: { userId: number; lastReadId: number };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
