export const carryingTables = `
  alter table users add column uuid text;
  update users set uuid = hex(randomblob(16));
  create index usersByUuid on users (uuid);
  create trigger identifyUser after insert on users when new.uuid is null begin
    update users set uuid = hex(randomblob(16)) where id = new.id;
  end;

  create table gameSaves (
    gameId integer not null references games on delete cascade,
    fingerprint text not null,
    primary key (gameId, fingerprint)
  ) strict, without rowid;
`;
