// The economy that 0.1 held in its code. It is a copy, so that the shipped scenario may change and old games may not.
import released from './018-game-scenarios.json' with { type: 'json' };

const withShareCapital = `json_set(state, '$.version', 2, '$.books.shareCapital', ${released.opening.capital * 1000})`;

export const gameScenarioTables = `
  create table gameScenarios (
    gameId integer primary key references games on delete cascade,
    scenario text not null
  ) strict;
  insert into gameScenarios select id, '${JSON.stringify(released)}' from games;

  update results set state = ${withShareCapital};
  update untouchedResults set state = ${withShareCapital};
`;
