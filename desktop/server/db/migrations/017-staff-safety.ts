// A session that is already open was last seen when its token was issued, 90 days before it expires.
export const staffSafetyTables = `
  create table recoveryCodes (
    userId integer primary key references users on delete cascade,
    hash text not null unique
  ) strict;

  alter table refreshTokens add column activeAt integer not null default 0;
  update refreshTokens set activeAt = expiresAt - 90 * 24 * 60 * 60 * 1000;

  alter table staffLog add column details text;
`;
