/** `points` is a difference of two percentages, `score` runs from 0 to 100, `kilograms` and `kilowattHours` are totals. */
export const metricUnits = [
  'money',
  'units',
  'people',
  'count',
  'percent',
  'points',
  'rank',
  'level',
  'score',
  'kilograms',
  'kilowattHours',
] as const;
export type MetricUnit = (typeof metricUnits)[number];

export interface Metric {
  unit: MetricUnit;
  detail: 'basic' | 'expert';
  /** Rivals always see a `public` figure. A `company` figure is for its own team and the staff. */
  audience: 'public' | 'company';
  /** Null where neither direction is good in itself, as for a price. */
  higherIsBetter: boolean | null;
}

const open = (unit: MetricUnit, higherIsBetter: boolean | null = null): Metric => ({
  unit,
  detail: 'basic',
  audience: 'public',
  higherIsBetter,
});
const basic = (unit: MetricUnit, higherIsBetter: boolean | null = null): Metric => ({
  ...open(unit, higherIsBetter),
  audience: 'company',
});
const expert = (unit: MetricUnit, higherIsBetter: boolean | null = null): Metric => ({
  ...basic(unit, higherIsBetter),
  detail: 'expert',
});

const table = {
  classement: open('rank', false),
  valeurSociete: open('money', true),
  valueChange: open('money', true),
  turnover: basic('money', true),
  recettes: basic('money', true),
  depenses: basic('money'),
  netProfit: basic('money', true),
  liquidites: basic('money', true),
  demande: basic('units', true),
  partMarche: open('percent', true),
  prixVente: open('money'),
  prixProduit: basic('money', false),
  nombreProduitsFabriques: basic('units'),
  nombreProduitStok: basic('units'),
  nombreProduitVendu: basic('units', true),
  budgetRD: basic('money'),
  budgetPub: basic('money'),
  tauxFormation: basic('percent', true),
  employees: basic('people'),
  forecastAccuracy: basic('percent', true),
  peopleScore: open('score', true),
  profitScore: open('score', true),
  planetScore: open('score', true),
  overallScore: open('score', true),

  masseSalariale: expert('money'),
  moralOuvrier: expert('percent', true),
  nombreOuvriersInocupes: expert('people', false),
  hires: expert('people'),
  dismissals: expert('people', false),
  hiringCost: expert('money', false),
  coutlicenciement: expert('money', false),
  pourcentageHSOuvrier: expert('percent'),
  overtimeCost: expert('money'),
  variationFormation: expert('points', true),
  minimumTraining: expert('money'),
  meanSalary: expert('money'),
  payGap: expert('percent', false),
  womenPercent: expert('percent'),
  menPercent: expert('percent'),
  disabledPercent: expert('percent'),
  socialPenalties: expert('money', false),
  regionalSpending: expert('money'),
  regionalTotal: expert('money'),
  regionalImpact: expert('percent', true),

  capacity: expert('units'),
  machines: expert('count'),
  productiviteMachine: expert('units', true),
  usureMachine: expert('percent', false),
  machineInvestment: expert('money'),
  coutMachine: expert('money'),
  coutReparationMachines: expert('money', false),
  coutProduction: expert('money'),
  coutsMP: expert('money'),
  coutsEnergie: expert('money'),
  capacitestock: expert('units'),
  coutStock: expert('money', false),
  variationStock: expert('units'),
  produitsPerdus: expert('units', false),

  variationDemand: expert('units', true),
  demandeNonSatisfaite: expert('units', false),
  budgetpub: expert('money'),
  brand: expert('score', true),
  reputation: expert('score', true),
  coutTransport: expert('money'),

  perceivedQuality: expert('score', true),
  defectRate: expert('percent', false),
  coutSAV: expert('money', false),
  niveauRD: expert('level', true),
  avancementtoursuivant: expert('percent', true),
  rdtotalinvestissement: expert('money'),
  recycledPercent: expert('percent', true),
  energySaving: expert('percent', true),
  energyUsed: expert('kilowattHours', false),
  co2: expert('kilograms', false),
  waste: expert('kilograms', false),

  margeCommerciale: expert('money', true),
  coutsImpots: expert('money'),
  creancesClients: expert('money'),
  creancet1: expert('money'),
  creancet2: expert('money'),
  loans: expert('money'),
  mensualite: expert('money'),
  interestRate: expert('percent', false),
  borrowingRoom: expert('money', true),
  overdraft: expert('money', false),
  valeurPassif: expert('money'),
  equity: expert('money', true),
  intangibleValue: expert('money', true),
  estimatedDemand: expert('units', true),
  unitCostSold: expert('money', false),
} satisfies Record<string, Metric>;

export type MetricId = keyof typeof table;
/** Those that every result has a number for. */
export type CertainMetricId = Exclude<MetricId, 'estimatedDemand'>;
/** Amounts are in dinars; shares and rates are in percent. */
export type Metrics = Record<CertainMetricId, number> & {
  /** Null for a quarter played before there was an estimate. */
  estimatedDemand: number | null;
};

export const metrics: Record<MetricId, Metric> = table;
export const metricIds = Object.keys(table) as MetricId[];
export const publicMetricIds = metricIds.filter((id) => table[id].audience === 'public');

export const isMetricId = (name: string): name is MetricId => (metricIds as string[]).includes(name);

/** The figures that depend on rivals and customers, which a forecast therefore cannot give. */
export const marketMetricIds = [
  'classement',
  'demande',
  'estimatedDemand',
  'partMarche',
  'variationDemand',
  'demandeNonSatisfaite',
  'forecastAccuracy',
] as const satisfies readonly MetricId[];
export type MarketMetricId = (typeof marketMetricIds)[number];
export type CompanyMetrics = Omit<Metrics, MarketMetricId>;
