import { type DecisionScreen, decisionScreens, type FieldId, openFields } from '@shared/domain/decision-fields';
import type { CompanyMetrics } from '@shared/domain/metrics';
import type { Level } from '@shared/domain/scenario';

export type ForecastMetricId = keyof CompanyMetrics;

/** A stop on the way from the first decision to the validation. */
export type Step = DecisionScreen | 'review';

export const openScreens = (level: Level): DecisionScreen[] =>
  (Object.keys(decisionScreens) as DecisionScreen[]).filter((screen) => openFields(level, screen).length > 0);

export const stepsAt = (level: Level): Step[] => [...openScreens(level), 'review'];

/** The open steps on either side of a screen, which may itself be closed at this level. */
export function neighbours(screen: DecisionScreen, level: Level): { previous?: Step; next: Step; isOpen: boolean } {
  const all = Object.keys(decisionScreens);
  const open = openScreens(level);
  const offset = (other: DecisionScreen): number => all.indexOf(other) - all.indexOf(screen);
  return {
    previous: open.filter((other) => offset(other) < 0).pop(),
    next: open.find((other) => offset(other) > 0) ?? 'review',
    isOpen: open.includes(screen),
  };
}

/** The forecast figures that each screen shows under its fields. */
export const screenFigures: Record<DecisionScreen, ForecastMetricId[]> = {
  'human-resources': [
    'employees',
    'nombreOuvriersInocupes',
    'moralOuvrier',
    'masseSalariale',
    'hiringCost',
    'coutlicenciement',
    'overtimeCost',
    'tauxFormation',
    'variationFormation',
    'minimumTraining',
  ],
  'regional-development': ['regionalSpending', 'regionalTotal', 'regionalImpact', 'coutTransport'],
  gender: ['womenPercent', 'menPercent', 'disabledPercent', 'payGap', 'socialPenalties', 'reputation'],
  production: [
    'capacity',
    'nombreProduitsFabriques',
    'prixProduit',
    'nombreProduitStok',
    'usureMachine',
    'coutReparationMachines',
  ],
  investment: [
    'machineInvestment',
    'capacity',
    'productiviteMachine',
    'nombreOuvriersInocupes',
    'coutStock',
    'produitsPerdus',
  ],
  'retail-price': ['prixProduit', 'nombreProduitVendu', 'turnover', 'nombreProduitStok'],
  marketing: ['brand', 'reputation', 'budgetpub', 'turnover'],
  accounting: ['loans', 'mensualite', 'interestRate', 'borrowingRoom', 'creancesClients', 'overdraft'],
  quality: ['perceivedQuality', 'defectRate', 'coutSAV', 'coutsMP', 'waste', 'co2'],
  research: ['niveauRD', 'avancementtoursuivant', 'rdtotalinvestissement', 'energySaving'],
  'competitive-analysis': [],
};

/** The screens whose decisions bind people or a region, and the figures a player confirms before validating them. */
export const commitments: Partial<Record<DecisionScreen, ForecastMetricId[]>> = {
  'human-resources': ['employees', 'hires', 'dismissals', 'masseSalariale', 'coutlicenciement'],
  'regional-development': ['regionalSpending', 'regionalTotal'],
};

interface FieldControl {
  /** One press of a stepper, one notch of the slider. */
  step: number;
  /** What the field is for, shown beside its effect on profit. */
  moves: ForecastMetricId;
  /** It also moves demand, which a sales forecast of the player's own does not follow. */
  swaysCustomers?: true;
  /** Last quarter's demand is the figure to start from. */
  followsDemand?: true;
}

export const fieldControls: Record<FieldId, FieldControl> = {
  employees: { step: 1, moves: 'capacity' },
  womenSalary: { step: 10, moves: 'moralOuvrier' },
  menSalary: { step: 10, moves: 'moralOuvrier' },
  trainingBudget: { step: 500, moves: 'tauxFormation' },
  overtimeHours: { step: 1, moves: 'capacity' },
  regionalInvestment: { step: 500, moves: 'regionalImpact' },
  womenShare: { step: 5, moves: 'womenPercent' },
  disabledShare: { step: 1, moves: 'disabledPercent' },
  production: { step: 100, moves: 'nombreProduitStok', followsDemand: true },
  maintenanceBudget: { step: 500, moves: 'usureMachine' },
  machines: { step: 1, moves: 'capacity' },
  warehouseCapacity: { step: 100, moves: 'produitsPerdus' },
  price: { step: 1, moves: 'turnover', swaysCustomers: true },
  salesForecast: { step: 100, moves: 'nombreProduitStok', followsDemand: true },
  advertising: { step: 1000, moves: 'brand', swaysCustomers: true },
  salesForce: { step: 1000, moves: 'liquidites', swaysCustomers: true },
  newLoan: { step: 5000, moves: 'liquidites' },
  earlyRepayment: { step: 5000, moves: 'liquidites' },
  customerCreditDays: { step: 15, moves: 'liquidites', swaysCustomers: true },
  qualityBudget: { step: 1000, moves: 'perceivedQuality', swaysCustomers: true },
  recycledShare: { step: 5, moves: 'waste', swaysCustomers: true },
  researchBudget: { step: 1000, moves: 'avancementtoursuivant' },
  efficiencyBudget: { step: 500, moves: 'energySaving' },
  marketStudy: { step: 1, moves: 'liquidites' },
};
