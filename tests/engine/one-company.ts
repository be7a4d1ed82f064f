import { forecastQuarter, type Forecast } from '@engine/forecast';
import { openingState } from '@engine/opening';
import { starterPlan } from '@engine/plans';
import { resolveQuarter, type QuarterInput, type QuarterResult } from '@engine/quarter';
import { shippedProducts } from '@shared/domain/catalogue';
import type { CompanyState, PublicContext } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import { defaultCriteria } from '@shared/domain/settings';
import { classic } from '@engine/scenarios/shipped';

export const [product] = shippedProducts;

export const calmContext: PublicContext = {
  rules: classic,
  quarter: 1,
  level: 3,
  product,
  criteria: defaultCriteria,
  events: [],
  adjustment: 0,
  meanResearchLevel: 0,
};

export const plan = (changes: Partial<Decisions> = {}): Decisions => ({
  ...starterPlan({ rules: classic, product }),
  ...changes,
});

export const forecast = (
  changes: Partial<Decisions>,
  context: Partial<PublicContext> = {},
  state = openingState(classic),
): Forecast => forecastQuarter(state, plan(changes), { ...calmContext, ...context });

/** One quarter for as many companies as there are plans, each a change to the starter plan. */
export function close(
  plans: Partial<Decisions>[],
  input: Partial<QuarterInput> = {},
  states: CompanyState[] = [],
): QuarterResult {
  return resolveQuarter({
    ...calmContext,
    scenario: classic,
    seed: 7,
    quarter: 1 + (states[0]?.quartersPlayed ?? 0),
    announcedEvents: [],
    hiddenEvents: [],
    companies: plans.map((changes, key) => ({
      key,
      state: states[key] ?? openingState(classic),
      decisions: plan(changes),
      adjustment: 0,
    })),
    ...input,
  });
}

/** A lone company's result in each of several quarters. */
export function playAlone(...plans: Partial<Decisions>[]): QuarterResult['companies'] {
  const results: QuarterResult['companies'] = [];
  for (const changes of plans)
    results.push(
      close(
        [changes],
        {},
        results.slice(-1).map(({ state }) => state),
      ).companies[0]!,
    );
  return results;
}
