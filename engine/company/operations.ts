import type { CompanyState, Offer, PublicContext, Research } from '@shared/domain/company-state';
import { decisionFields, type Decisions } from '@shared/domain/decision-fields';
import { toMillimes, type Millimes } from '@shared/domain/money';
import type { Conditions } from '../conditions';
import { ratio } from '../curves';
import { regionalImpact } from '../people/region';
import { energyEfficiency, kilowattHoursPerUnit, pricePerKilowattHour } from '../planet/footprint';
import { quality, type Quality } from '../planet/quality';
import { reputation, type Conduct } from '../planet/reputation';
import { advanceResearch } from '../planet/research';
import { withNeutralRule } from '../plans';
import { fund, withPrudentFinancing, type Funded } from '../profit/funding';
import { materialsPerUnit } from '../profit/goods';
import { serviceDebt, type DebtService } from '../profit/loans';
import { machineCosts, type MachineCosts } from '../profit/machines';
import { setUpWorkshop, type Workshop } from '../profit/workshop';
import { roundAmount, roundFraction } from '../rounding';

/** Everything a company does in a quarter before it meets its customers. */
export interface Operations {
  before: CompanyState;
  conditions: Conditions;
  adjustment: Millimes;
  /** After the neutral rule, before any cut. */
  played: Decisions;
  funded: Funded;
  workshop: Workshop;
  machines: MachineCosts;
  debt: DebtService;
  recentVolume: number;
  recentRecycled: number;
  energyUsed: number;
  materials: Millimes;
  energy: Millimes;
  quality: Quality;
  conduct: Conduct;
  research: Research;
  offer: Offer;
  unitsAvailable: number;
}

export type Setting = Pick<PublicContext, 'level' | 'adjustment' | 'meanResearchLevel'>;

export function operate(before: CompanyState, asked: Decisions, setting: Setting, conditions: Conditions): Operations {
  const completed = withNeutralRule(asked, setting.level);
  const planned = setUpWorkshop(before, completed, conditions);
  const choosesLoans = setting.level >= decisionFields.newLoan.level;
  const played = choosesLoans ? completed : withPrudentFinancing(before, completed, planned);
  const funded = fund(before, played, planned);
  const { decisions } = funded;
  const workshop = funded.share === 1 ? planned : setUpWorkshop(before, decisions, conditions);
  const { unitsMade, stocks } = workshop;

  const recycled = decisions.recycledShare / 100;
  const recentVolume = roundAmount(before.plant.recentVolume / 2 + unitsMade);
  const recentRecycled = roundAmount(before.plant.recentRecycled / 2 + unitsMade * recycled);
  const conduct = {
    recycled: Math.min(recycled, ratio(recentRecycled, recentVolume)),
    regionalImpact: regionalImpact(stocks.regional),
    efficiency: energyEfficiency(stocks.efficiency),
  };
  const energyUsed = unitsMade * kilowattHoursPerUnit(conduct.efficiency, workshop.wear);
  const workmanship = quality(stocks.quality, recentVolume, workshop.morale);
  const [borrowed, repaid] = [toMillimes(decisions.newLoan), toMillimes(decisions.earlyRepayment)];
  return {
    before,
    conditions,
    adjustment: toMillimes(setting.adjustment),
    played,
    funded,
    workshop,
    machines: machineCosts(before, decisions.machines, workshop.wear),
    debt: serviceDebt(before.books, borrowed, repaid, conditions.interest),
    recentVolume,
    recentRecycled,
    energyUsed,
    materials: toMillimes(unitsMade * materialsPerUnit(recycled, before.research.level) * conditions.materials),
    energy: toMillimes(energyUsed * pricePerKilowattHour * conditions.energy),
    quality: workmanship,
    conduct,
    research: advanceResearch(before.research, decisions.researchBudget, setting.meanResearchLevel),
    offer: {
      price: decisions.price,
      brand: stocks.brand,
      salesForce: decisions.salesForce,
      quality: roundFraction(workmanship.perceived),
      researchLevel: before.research.level,
      reputation: roundFraction(reputation(before, workshop, conduct)),
      creditDays: decisions.customerCreditDays,
    },
    unitsAvailable: before.plant.unitsInStock + unitsMade,
  };
}
