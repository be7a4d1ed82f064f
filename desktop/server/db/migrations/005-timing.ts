export const timingTables = `
  alter table games add column workshop text;
  alter table games add column practice integer not null default 0;
  alter table games add column passWhenReady integer not null default 0;
  alter table games add column pausedAt integer;
  alter table games add column pauseReason text;
  alter table decisions add column locked integer not null default 0;
  alter table decisions add column replacesBot text;

  create table deadlines (
    id integer primary key autoincrement,
    gameId integer not null references games on delete cascade,
    kind text not null,
    state text not null,
    dueAt integer not null,
    warnAt integer,
    heldAt integer,
    day text,
    hour integer,
    unique (gameId, day, hour)
  ) strict;
  create unique index oneDeadlineOfAKind on deadlines (gameId, kind) where kind != 'dated';
  create index runningDeadlines on deadlines (dueAt) where state = 'running';
`;
