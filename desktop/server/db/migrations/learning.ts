import type { Generated } from 'kysely';

declare module '../tables' {
  interface Tables {
    menus: { id: Generated<number>; key: string | null; name: string };
    items: {
      id: Generated<number>;
      key: string | null;
      menuId: number;
      name: string;
      description1: string;
      url: string | null;
      im: string | null;
      /** The path of an upload. */
      file: string | null;
    };
  }
}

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
