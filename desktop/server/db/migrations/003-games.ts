export const gameTables = `
  create table games (
    id integer primary key autoincrement,
    uuid text not null unique,
    name text not null,
    description text not null,
    private integer not null,
    nbTurns integer,
    levelMax integer not null,
    levelGame integer not null,
    productId integer not null references products,
    devise text not null,
    gameType text not null,
    language text not null,
    typePassage integer not null default 0,
    hour integer,
    criteria text not null,
    seed integer not null,
    joinCode text not null unique,
    joiningOpen integer not null default 1,
    archived integer not null default 0,
    createdAt integer not null
  ) strict;

  create table gameAdmins (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    primary key (gameId, userId)
  ) strict, without rowid;
  create index gameAdminsByUser on gameAdmins (userId);

  create table rounds (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    roundNb integer not null,
    etat integer not null,
    openedAt integer,
    closedAt integer,
    engineVersion integer,
    inputs text,
    market text,
    unique (gameId, roundNb)
  ) strict;

  create table companies (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    number integer not null,
    name text not null,
    nameApproved integer not null default 0,
    bot text,
    firstRoundNb integer not null,
    unique (gameId, number)
  ) strict;

  create table seats (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    companyId integer not null references companies on delete cascade,
    primary key (gameId, userId)
  ) strict, without rowid;
  create index seatsByUser on seats (userId);
  create index seatsByCompany on seats (companyId);

  create table joinRequests (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    companyId integer references companies on delete cascade,
    companyName text,
    createdAt integer not null,
    primary key (gameId, userId)
  ) strict, without rowid;

  create table decisions (
    roundId integer not null references rounds on delete cascade,
    companyId integer not null references companies on delete cascade,
    saved text not null,
    authors text not null,
    ready integer not null,
    primary key (roundId, companyId)
  ) strict;
  create index decisionsByCompany on decisions (companyId);

  create table attendance (
    gameId integer not null references games on delete cascade,
    roundNb integer not null,
    userId integer not null references users on delete cascade,
    present integer not null,
    primary key (gameId, roundNb, userId)
  ) strict, without rowid;

  create table adjustments (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    roundNb integer not null,
    companyId integer not null references companies on delete cascade,
    millimes integer not null,
    reason text not null
  ) strict;
  create index adjustmentsByQuarter on adjustments (gameId, roundNb);

  create table results (
    id integer primary key,
    roundId integer not null references rounds on delete cascade,
    companyId integer not null references companies on delete cascade,
    fresh integer not null,
    inTrouble integer not null,
    adjustment real not null,
    played text not null,
    metrics text not null,
    state text not null,
    report text not null,
    unique (roundId, companyId)
  ) strict;
  create index resultsByCompany on results (companyId);

  create table eventGames (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    eventId integer not null references events,
    nbTour integer,
    announced integer not null,
    unique (gameId, eventId, nbTour)
  ) strict;

  create table gameLog (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    userId integer references users on delete set null,
    action text not null,
    details text not null,
    createdAt integer not null
  ) strict;
  create index gameLogByGame on gameLog (gameId);

  create table notifications (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    userId integer references users on delete cascade,
    kind text not null,
    details text not null,
    createdAt integer not null
  ) strict;
  create index notificationsByGame on notifications (gameId, userId);

  create table notificationMarks (
    userId integer primary key references users on delete cascade,
    lastReadId integer not null
  ) strict;
`;
