import type { AnswerId, Answers } from './answers';
import { roundTo, type Quantity } from './money';
import type { Level } from './settings';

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

/** Its limits, and the level that opens it, belong to the scenario. */
export interface DecisionField {
  screen: DecisionScreen;
  unit: FieldUnit;
  /** Falls back to 0 next quarter, where every other field repeats. */
  oneOff?: boolean;
}

const table = {
  employees: { screen: 'human-resources', unit: 'people' },
  womenSalary: { screen: 'human-resources', unit: 'moneyPerMonth' },
  menSalary: { screen: 'human-resources', unit: 'moneyPerMonth' },
  trainingBudget: { screen: 'human-resources', unit: 'money' },
  overtimeHours: { screen: 'human-resources', unit: 'hours' },
  regionalInvestment: { screen: 'regional-development', unit: 'money' },
  womenShare: { screen: 'gender', unit: 'percent' },
  disabledShare: { screen: 'gender', unit: 'percent' },
  production: { screen: 'production', unit: 'units' },
  maintenanceBudget: { screen: 'production', unit: 'money' },
  machines: { screen: 'investment', unit: 'count' },
  warehouseCapacity: { screen: 'investment', unit: 'units' },
  price: { screen: 'retail-price', unit: 'money' },
  salesForecast: { screen: 'retail-price', unit: 'units' },
  advertising: { screen: 'marketing', unit: 'money' },
  salesForce: { screen: 'marketing', unit: 'money' },
  newLoan: { screen: 'accounting', unit: 'money', oneOff: true },
  earlyRepayment: { screen: 'accounting', unit: 'money', oneOff: true },
  customerCreditDays: { screen: 'accounting', unit: 'days' },
  qualityBudget: { screen: 'quality', unit: 'money' },
  recycledShare: { screen: 'quality', unit: 'percent' },
  researchBudget: { screen: 'research', unit: 'money' },
  efficiencyBudget: { screen: 'research', unit: 'money' },
  marketStudy: { screen: 'competitive-analysis', unit: 'choice', oneOff: true },
} satisfies Record<string, DecisionField>;

export type FieldId = keyof typeof table;

/** What a company decides for each further market. `presence` is 1 to enter it or sell there, and 0 to stay out. */
export const marketLevers = ['presence', 'price', 'advertising'] as const;
export type MarketLever = (typeof marketLevers)[number];
/** A lever, then the market's key. */
export type MarketFieldId = `${MarketLever}@${string}`;
export type AnyFieldId = FieldId | MarketFieldId;

export type Decisions = { [Id in FieldId]: Quantity<(typeof table)[Id]['unit']> } & Answers &
  Partial<Record<MarketFieldId, number>>;

/** Whatever a company can save a number under. */
export type SheetKey = FieldId | MarketFieldId | AnswerId;

export const decisionFields: Record<FieldId, DecisionField> = table;
export const fieldIds = Object.keys(table) as FieldId[];

const fieldIdSet = new Set<string>(fieldIds);
export const isFieldId = (name: string): name is FieldId => fieldIdSet.has(name);

/** What says which fields a company may set. */
export interface Stage {
  rules: { fields: Record<FieldId, { level: Level | null; fromQuarter: number }> };
  level: Level;
  quarter: number;
}

export function isOpen({ rules, level, quarter }: Stage, id: FieldId): boolean {
  const field = rules.fields[id];
  return field.level !== null && field.level <= level && field.fromQuarter <= quarter;
}

export const openFields = (stage: Stage, screen?: DecisionScreen): FieldId[] =>
  fieldIds.filter((id) => isOpen(stage, id) && (screen === undefined || table[id].screen === screen));

/** The values of a field whose unit is `choice`. */
export const choicesOf = ({ min, max }: FieldLimits): number[] =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function isWithinLimits(value: number, { min, max, decimals }: FieldLimits): boolean {
  return value >= min && value <= max && roundTo(value, decimals) === value;
}
