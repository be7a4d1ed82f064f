export const catalogueTables = `
  create table products (
    id integer primary key autoincrement,
    key text,
    name text not null,
    description text not null,
    typeOfMarket text not null,
    evolution text not null,
    dimension text not null,
    im text,
    archived integer not null default 0
  ) strict;

  create table events (
    id integer primary key autoincrement,
    key text,
    name text not null,
    description text not null,
    target text not null,
    impact real not null,
    eventDate text,
    builtIn integer not null default 0,
    archived integer not null default 0
  ) strict;
`;
