export const markTables = `
  create table lineups (
    roundId integer not null references rounds on delete cascade,
    userId integer not null references users on delete cascade,
    companyId integer not null references companies on delete cascade,
    primary key (roundId, userId)
  ) strict, without rowid;
  create index lineupsByCompany on lineups (companyId);

  create table markSchemes (
    gameId integer primary key references games on delete cascade,
    scheme text not null
  ) strict;

  create table markExcuses (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    roundNb integer not null,
    primary key (gameId, userId, roundNb)
  ) strict, without rowid;

  create table markOverrides (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    percent real not null,
    comment text not null,
    primary key (gameId, userId)
  ) strict, without rowid;
`;
