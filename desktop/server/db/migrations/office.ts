import type { Generated } from 'kysely';
import type { Flag, Json } from '../columns';

export interface StaffLogDetails {
  /** Keys under `deeds` in the `staff-log` catalogue. */
  deeds: string[];
  userIds: number[];
  companyIds: number[];
  /** The name of the catalogue's record. */
  record?: string;
  quarter?: number;
  backupDate?: string;
}

declare module '../tables' {
  interface Tables {
    media: {
      id: Generated<number>;
      address: string;
      /** Whose album it is in. Null for the academy's own files. */
      userId: number | null;
      name: string;
      contentType: string;
      size: number;
      createdAt: number;
      bytes: Buffer;
    };
    /** It outlives what it tells of, so it has no foreign keys. People appear by id alone. */
    staffLog: {
      id: Generated<number>;
      createdAt: number;
      actorId: number;
      route: string;
      created: Flag;
      gameId: number | null;
      userId: number | null;
      label: string | null;
      /** Null in a line written by 0.1. */
      details: Json<StaffLogDetails> | null;
    };
  }
}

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
