import { decisionFields, fieldIds, type Decisions } from '@shared/domain/decision-fields';
import type { Level, ProductProfile } from '@shared/domain/scenario';

type FirstLevelPlan = Pick<
  Decisions,
  'employees' | 'machines' | 'production' | 'price' | 'salesForecast' | 'advertising' | 'recycledShare'
>;

const usualSalary = 860;

/** The starter plan's habits, at the size of the company. */
function withUsualHabits(plan: FirstLevelPlan): Decisions {
  const { employees, machines } = plan;
  return {
    employees,
    womenSalary: usualSalary,
    menSalary: usualSalary,
    trainingBudget: 120 * employees,
    overtimeHours: 0,
    regionalInvestment: 40 * employees,
    womenShare: 40,
    disabledShare: employees < 50 ? 0 : 2,
    production: plan.production,
    maintenanceBudget: 600 * machines,
    machines,
    warehouseCapacity: Math.min(80 * employees, decisionFields.warehouseCapacity.max),
    price: plan.price,
    salesForecast: plan.salesForecast,
    advertising: plan.advertising,
    salesForce: 240 * employees,
    newLoan: 0,
    earlyRepayment: 0,
    customerCreditDays: 30,
    qualityBudget: 120 * employees,
    recycledShare: plan.recycledShare,
    researchBudget: 120 * employees,
    efficiencyBudget: 40 * employees,
    marketStudy: 0,
  };
}

const closedFields = (level: Level) => fieldIds.filter((id) => decisionFields[id].level > level);
const closedFieldsByLevel = { 1: closedFields(1), 2: closedFields(2), 3: closedFields(3) };

/** Sets the fields that the game's level keeps closed, in the same way for everybody. */
export function withNeutralRule(decisions: Decisions, level: Level): Decisions {
  const closed = closedFieldsByLevel[level];
  if (closed.length === 0) return decisions;
  const usual = withUsualHabits(decisions);
  const played = { ...decisions };
  for (const id of closed) played[id] = usual[id];
  return played;
}

const starterPrices: Record<ProductProfile['dimension'], number> = { small: 105, medium: 106, large: 106 };

/** Safe, and clearly beatable. */
export function starterPlan(product: ProductProfile, level: Level): Decisions {
  const plan = withUsualHabits({
    employees: 25,
    machines: 5,
    production: 2400,
    price: starterPrices[product.dimension],
    salesForecast: 2400,
    advertising: 5000,
    recycledShare: 10,
  });
  return withNeutralRule(plan, level);
}

/** Given what was played, so that a field opened by a higher level starts from the neutral rule's value. */
export function repeatPlan(last: Decisions): Decisions {
  const plan = { ...last };
  for (const id of fieldIds) if (decisionFields[id].oneOff) plan[id] = 0;
  return plan;
}
