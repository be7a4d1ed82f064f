import type { CompanyState } from '@shared/domain/company-state';
import type { Dinars } from '@shared/domain/money';
import type { Flag, Json } from '../columns';

declare module '../tables' {
  interface Tables {
    /** Beside each result of a game under the second formula of marks: what doing nothing would have given. */
    untouchedResults: {
      roundId: number;
      companyId: number;
      /** The team really did change no number. */
      planUntouched: Flag;
      /** The team really did type no sales forecast. */
      forecastUntouched: Flag;
      valueChange: Dinars;
      state: Json<CompanyState>;
    };
  }
}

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
