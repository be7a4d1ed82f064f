export const untouchedPlanTables = `
  alter table games add column markFormula integer not null default 2;
  update games set markFormula = 1;

  create table untouchedResults (
    roundId integer not null references rounds on delete cascade,
    companyId integer not null references companies on delete cascade,
    planUntouched integer not null,
    forecastUntouched integer not null,
    valueChange real not null,
    state text not null,
    unique (roundId, companyId)
  ) strict;
  create index untouchedResultsByCompany on untouchedResults (companyId);
`;
