export const peopleTables = `
  alter table users add column erased integer not null default 0;
  alter table users add column emailVouched integer not null default 0;

  create table resetRequests (
    userId integer primary key references users on delete cascade,
    tokenVersion integer not null,
    mailed integer not null,
    askedAt integer not null
  ) strict;

  create table providerIdentities (
    issuer text not null,
    subject text not null,
    userId integer not null references users on delete cascade,
    primary key (issuer, subject)
  ) strict, without rowid;

  create table sectionGames (
    gameId integer primary key references games on delete cascade,
    modelId integer not null references games on delete cascade,
    sectionKey text not null
  ) strict;
`;
