// The bytes come last, so that reading the other columns never walks through them.
export const officeTables = `
  create table media (
    id integer primary key autoincrement,
    address text not null unique,
    userId integer references users on delete cascade,
    name text not null,
    contentType text not null,
    size integer not null,
    createdAt integer not null,
    bytes blob not null
  ) strict;
  create index mediaByUser on media (userId);

  create table staffLog (
    id integer primary key autoincrement,
    createdAt integer not null,
    actorId integer not null,
    route text not null,
    created integer not null,
    gameId integer,
    userId integer,
    label text
  ) strict;

  alter table products add column shippedAs text;
  alter table events add column shippedAs text;
  alter table games add column keptProduct text;
`;
