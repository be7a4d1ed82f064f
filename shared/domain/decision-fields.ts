import type { Level, ProductProfile } from './scenario';

export const pillars = ['people', 'profit', 'planet'] as const;
export type Pillar = (typeof pillars)[number];

/** The screens that hold decisions, in the order a player goes through them. */
export const decisionScreens = {
  'human-resources': { pillar: 'people' },
  'regional-development': { pillar: 'people' },
  gender: { pillar: 'people' },
  production: { pillar: 'profit' },
  investment: { pillar: 'profit' },
  'retail-price': { pillar: 'profit' },
  marketing: { pillar: 'profit' },
  accounting: { pillar: 'profit' },
  quality: { pillar: 'planet' },
  research: { pillar: 'planet' },
  'competitive-analysis': { pillar: 'profit' },
} as const satisfies Record<string, { pillar: Pillar }>;
export type DecisionScreen = keyof typeof decisionScreens;

export type FieldUnit =
  'money' | 'moneyPerMonth' | 'people' | 'units' | 'count' | 'hours' | 'days' | 'percent' | 'choice';

export interface FieldLimits {
  min: number;
  max: number;
  decimals: number;
}

export interface DecisionField extends FieldLimits {
  screen: DecisionScreen;
  unit: FieldUnit;
  level: Level;
  /** Falls back to 0 next quarter, where every other field repeats. */
  oneOff?: boolean;
}

export const minimumWage = 554.736;

const whole = (unit: FieldUnit, max: number) => ({ unit, min: 0, max, decimals: 0 });
const budget = (max: number) => ({ unit: 'money' as const, min: 0, max, decimals: 3 });
const salary = { unit: 'moneyPerMonth', min: minimumWage, max: 1600, decimals: 3 } as const;

const table = {
  employees: { screen: 'human-resources', level: 1, ...whole('people', 150) },
  womenSalary: { screen: 'human-resources', level: 2, ...salary },
  menSalary: { screen: 'human-resources', level: 2, ...salary },
  trainingBudget: { screen: 'human-resources', level: 2, ...budget(60_000) },
  overtimeHours: { screen: 'human-resources', level: 2, ...whole('hours', 12), decimals: 1 },
  regionalInvestment: { screen: 'regional-development', level: 3, ...budget(100_000) },
  womenShare: { screen: 'gender', level: 3, ...whole('percent', 100), decimals: 1 },
  disabledShare: { screen: 'gender', level: 3, ...whole('percent', 20), decimals: 1 },
  production: { screen: 'production', level: 1, ...whole('units', 20_000) },
  maintenanceBudget: { screen: 'production', level: 2, ...budget(40_000) },
  machines: { screen: 'investment', level: 1, ...whole('count', 30) },
  warehouseCapacity: { screen: 'investment', level: 2, ...whole('units', 10_000) },
  price: { screen: 'retail-price', level: 1, ...budget(200), min: 70 },
  salesForecast: { screen: 'retail-price', level: 1, ...whole('units', 30_000) },
  advertising: { screen: 'marketing', level: 1, ...budget(150_000) },
  salesForce: { screen: 'marketing', level: 3, ...budget(100_000) },
  newLoan: { screen: 'accounting', level: 2, ...budget(300_000), oneOff: true },
  earlyRepayment: { screen: 'accounting', level: 2, ...budget(300_000), oneOff: true },
  customerCreditDays: { screen: 'accounting', level: 3, ...whole('days', 180) },
  qualityBudget: { screen: 'quality', level: 2, ...budget(150_000) },
  recycledShare: { screen: 'quality', level: 1, ...whole('percent', 100), decimals: 1 },
  researchBudget: { screen: 'research', level: 2, ...budget(150_000) },
  efficiencyBudget: { screen: 'research', level: 3, ...budget(100_000) },
  marketStudy: { screen: 'competitive-analysis', level: 2, ...whole('choice', 2), oneOff: true },
} satisfies Record<string, DecisionField>;

export type FieldId = keyof typeof table;
export type Decisions = Record<FieldId, number>;

export const decisionFields: Record<FieldId, DecisionField> = table;
export const fieldIds = Object.keys(table) as FieldId[];

export const isFieldId = (name: string): name is FieldId => (fieldIds as string[]).includes(name);

export const openFields = (level: Level, screen?: DecisionScreen): FieldId[] =>
  fieldIds.filter((id) => table[id].level <= level && (screen === undefined || table[id].screen === screen));

/** Every kind of market has the same range, the one that the balance is measured in. */
const priceRanges: Record<ProductProfile['typeOfMarket'], FieldLimits> = {
  balanced: table.price,
  value: table.price,
  premium: table.price,
  responsible: table.price,
};

export function fieldLimits(id: FieldId, product: ProductProfile): FieldLimits {
  const { min, max, decimals } = id === 'price' ? priceRanges[product.typeOfMarket] : table[id];
  return { min, max, decimals };
}

export function isWithinLimits(value: number, { min, max, decimals }: FieldLimits): boolean {
  return value >= min && value <= max && Math.round(value * 10 ** decimals) / 10 ** decimals === value;
}
