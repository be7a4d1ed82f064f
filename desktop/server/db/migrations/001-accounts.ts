// Ids are never reused: an old token or link must not reach a newer record.
export const accountTables = `
  create table settings (key text primary key, value text not null) strict;

  create table users (
    id integer primary key autoincrement,
    username text not null,
    usernameKey text not null unique,
    email text,
    emailKey text unique,
    passwordHash text,
    displayName text not null,
    age integer,
    sexe integer,
    image text,
    role text not null,
    enabled integer not null default 1,
    tokenVersion integer not null default 0,
    createdBy integer references users on delete set null,
    createdAt integer not null,
    studentId text,
    lmsId text,
    lmsLogin text,
    section text
  ) strict;
  create index usersByCreator on users (createdBy);

  create table refreshTokens (
    hash text primary key,
    userId integer not null references users on delete cascade,
    sessionId text not null,
    expiresAt integer not null
  ) strict;
  create index refreshTokensByUser on refreshTokens (userId);
`;
