export const signInCodeTables = `
  create table signInCodes (
    userId integer primary key references users on delete cascade,
    hash text not null unique,
    tokenVersion integer not null,
    expiresAt integer not null
  ) strict;
`;
