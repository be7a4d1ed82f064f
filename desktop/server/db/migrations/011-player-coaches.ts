export const playerCoachTables = `
  create table givenPlayers (
    coachId integer not null references users on delete cascade,
    userId integer not null references users on delete cascade,
    primary key (coachId, userId)
  ) strict, without rowid;
  -- Until now any seat made a player their coach's, and nothing says who asked for theirs.
  insert into givenPlayers
    select distinct gameAdmins.userId, seats.userId from gameAdmins join seats using (gameId);

  create table codeJoins (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    admitted integer not null,
    primary key (gameId, userId)
  ) strict, without rowid;
  insert into codeJoins select gameId, userId, 0 from joinRequests;

  create table listedDetails (
    gameId integer not null references games on delete cascade,
    userId integer not null references users on delete cascade,
    details text not null,
    primary key (gameId, userId)
  ) strict, without rowid;

  create table mentions (
    gameId integer not null references games on delete cascade,
    digest text not null,
    userId integer not null references users on delete cascade,
    primary key (gameId, digest, userId)
  ) strict, without rowid;

  update games set gameType = 'coached' where id in (select gameId from seats group by gameId having count(*) > 1);

  -- A notification may now be about no game. Its ids go on from where they were, since read marks are ids.
  alter table notifications rename to gameNotifications;
  create table notifications (
    id integer primary key autoincrement,
    gameId integer references games on delete cascade,
    userId integer references users on delete cascade,
    kind text not null,
    details text not null,
    createdAt integer not null
  ) strict;
  update sqlite_sequence set name = 'notifications' where name = 'gameNotifications';
  insert into notifications select * from gameNotifications;
  drop table gameNotifications;
  create index notificationsByGame on notifications (gameId, userId);
`;
