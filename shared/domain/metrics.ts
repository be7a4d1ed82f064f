import type { Quantity } from './money';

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

export interface Metric<Unit extends MetricUnit = MetricUnit> {
  unit: Unit;
  detail: 'basic' | 'expert';
  /** Rivals always see a `public` figure. A `company` figure is for its own team and the staff. */
  audience: 'public' | 'company';
  /** Null where neither direction is good in itself, as for a price. */
  higherIsBetter: boolean | null;
}

const open = <Unit extends MetricUnit>(unit: Unit, higherIsBetter: boolean | null = null): Metric<Unit> => ({
  unit,
  detail: 'basic',
  audience: 'public',
  higherIsBetter,
});
const basic = <Unit extends MetricUnit>(unit: Unit, higherIsBetter: boolean | null = null): Metric<Unit> => ({
  ...open(unit, higherIsBetter),
  audience: 'company',
});
const expert = <Unit extends MetricUnit>(unit: Unit, higherIsBetter: boolean | null = null): Metric<Unit> => ({
  ...basic(unit, higherIsBetter),
  detail: 'expert',
});

const table = {
  rank: open('rank', false),
  companyValue: open('money', true),
  valueChange: open('money', true),
  turnover: basic('money', true),
  revenue: basic('money', true),
  expenses: basic('money'),
  netProfit: basic('money', true),
  cash: basic('money', true),
  demand: basic('units', true),
  marketShare: open('percent', true),
  price: open('money'),
  unitCost: basic('money', false),
  unitsMade: basic('units'),
  unitsInStock: basic('units'),
  unitsSold: basic('units', true),
  researchSpending: basic('money'),
  advertisingSpending: basic('money'),
  trainingRate: basic('percent', true),
  employees: basic('people'),
  forecastAccuracy: basic('percent', true),
  peopleScore: open('score', true),
  profitScore: open('score', true),
  planetScore: open('score', true),
  overallScore: open('score', true),

  payroll: expert('money'),
  morale: expert('percent', true),
  idleWorkers: expert('people', false),
  hires: expert('people'),
  dismissals: expert('people', false),
  hiringCost: expert('money', false),
  dismissalCost: expert('money', false),
  overtimeRate: expert('percent'),
  overtimeCost: expert('money'),
  trainingRateChange: expert('points', true),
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
  machineProductivity: expert('units', true),
  machineWear: expert('percent', false),
  machineInvestment: expert('money'),
  machineCost: expert('money'),
  repairCost: expert('money', false),
  productionCost: expert('money'),
  materialsCost: expert('money'),
  energyCost: expert('money'),
  warehouseCapacity: expert('units'),
  storageCost: expert('money', false),
  unitsInStockChange: expert('units'),
  unitsLost: expert('units', false),

  demandChange: expert('units', true),
  unmetDemand: expert('units', false),
  advertisingTotal: expert('money'),
  brand: expert('score', true),
  reputation: expert('score', true),
  transportCost: expert('money'),

  perceivedQuality: expert('score', true),
  defectRate: expert('percent', false),
  afterSalesCost: expert('money', false),
  researchLevel: expert('level', true),
  researchProgress: expert('percent', true),
  researchTotal: expert('money'),
  recycledPercent: expert('percent', true),
  energySaving: expert('percent', true),
  energyUsed: expert('kilowattHours', false),
  co2: expert('kilograms', false),
  waste: expert('kilograms', false),

  tradingMargin: expert('money', true),
  incomeTax: expert('money'),
  receivables: expert('money'),
  dueNextQuarter: expert('money'),
  dueInTwoQuarters: expert('money'),
  loans: expert('money'),
  loanInstalment: expert('money'),
  interestRate: expert('percent', false),
  borrowingRoom: expert('money', true),
  overdraft: expert('money', false),
  liabilities: expert('money'),
  equity: expert('money', true),
  intangibleValue: expert('money', true),
  estimatedDemand: expert('units', true),
  unitCostSold: expert('money', false),
} satisfies Record<string, Metric>;

export type MetricId = keyof typeof table;
/** Those that every result has a number for. */
export type CertainMetricId = Exclude<MetricId, 'estimatedDemand'>;
/** Shares and rates are in percent. */
export type Metrics = { [Id in CertainMetricId]: Quantity<(typeof table)[Id]['unit']> } & {
  /** Null for a quarter played before there was an estimate. */
  estimatedDemand: number | null;
};

export const metrics: Record<MetricId, Metric> = table;
export const metricIds = Object.keys(table) as MetricId[];
export const publicMetricIds = metricIds.filter((id) => table[id].audience === 'public');

export const isMetricId = (name: string): name is MetricId => (metricIds as string[]).includes(name);

/** The figures that depend on rivals and customers, which a forecast therefore cannot give. */
export const marketMetricIds = [
  'rank',
  'demand',
  'estimatedDemand',
  'marketShare',
  'demandChange',
  'unmetDemand',
  'forecastAccuracy',
] as const satisfies readonly MetricId[];
export type MarketMetricId = (typeof marketMetricIds)[number];
export type CompanyMetrics = Omit<Metrics, MarketMetricId>;
