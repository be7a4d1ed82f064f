// The file comes last, so that reading the other columns never walks through it.
export const keepingTables = `
  create table keptGames (
    id integer primary key autoincrement,
    gameId integer not null,
    name text not null,
    reason text not null,
    closedQuarters integer not null,
    keptAt integer not null,
    file blob not null
  ) strict;

  create table keptPeople (
    keptId integer not null references keptGames on delete cascade,
    userId integer not null references users on delete cascade,
    isCoach integer not null,
    primary key (keptId, userId)
  ) strict, without rowid;

  create table gameErasures (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    primary key (gameId, userId)
  ) strict, without rowid;

  create table laterDecisions (
    gameId integer not null references games on delete cascade,
    roundNb integer not null,
    companyId integer not null references companies on delete cascade,
    saved text not null,
    authors text not null,
    replacesBot text,
    primary key (gameId, roundNb, companyId)
  ) strict;
  create index laterDecisionsByCompany on laterDecisions (companyId);

  -- Somebody who left a game is left out of its file, but the marks of the others rest on their company having had a player.
  alter table lineups rename to namedLineups;
  create table lineups (
    roundId integer not null references rounds on delete cascade,
    userId integer references users on delete set null,
    companyId integer not null references companies on delete cascade,
    unique (roundId, userId)
  ) strict;
  insert into lineups select roundId, userId, companyId from namedLineups;
  drop table namedLineups;
  create index lineupsByCompany on lineups (companyId);
`;
