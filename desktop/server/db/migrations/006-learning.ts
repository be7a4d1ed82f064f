export const learningTables = `
  create table menus (
    id integer primary key autoincrement,
    key text,
    name text not null
  ) strict;

  create table items (
    id integer primary key autoincrement,
    key text,
    menuId integer not null references menus,
    name text not null,
    description1 text not null,
    url text,
    im text,
    file text
  ) strict;
`;
