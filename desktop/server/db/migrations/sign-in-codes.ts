declare module '../tables' {
  interface Tables {
    /** Good only while the user's `tokenVersion` is still this one. */
    signInCodes: { userId: number; hash: string; tokenVersion: number; expiresAt: number };
  }
}

export const signInCodeTables = `
  create table signInCodes (
    userId integer primary key references users on delete cascade,
    hash text not null unique,
    tokenVersion integer not null,
    expiresAt integer not null
  ) strict;
`;
