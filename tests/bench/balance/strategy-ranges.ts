import type { Strategy, Style } from '@shared/domain/scenario/bots';
import { openFields, type FieldId } from '@shared/domain/decision-fields';
import type { Level } from '@shared/domain/settings';
import { classic } from '@engine/scenarios/shipped';
import type { Range } from './climb';

type Ranges = Partial<Record<keyof Strategy, Range>>;

const free: Record<keyof Strategy, Range> = {
  price: [0.8, 1.37],
  volume: [0.83, 3.33],
  growth: [0, 0.6],
  trust: [0.3, 1],
  elasticity: [2, 10],
  agility: [0.2, 1],
  priceResponse: [0, 1.3],
  borrowing: [0, 1.5],
  following: [-0.5, 1],
  buffer: [0, 0.4],
  warehouse: [0, 0.6],
  salary: [0.94, 1.44],
  overtime: [0, 12],
  disabledShare: [0, 16],
  creditDays: [0, 90],
  recycledShare: [0, 100],
  training: [0, 6],
  maintenance: [0, 4],
  advertising: [0, 12],
  salesForce: [0, 8],
  quality: [0, 24],
  research: [0, 16],
  efficiency: [0, 5],
  regional: [0, 6],
  catchUp: [0, 1],
};

/** What makes a style that style. */
const limits: Record<Style | 'strong', Ranges> = {
  'low-cost': { price: [0.8, 0.944], quality: [0, 2], research: [0, 2], recycledShare: [0, 30] },
  premium: { price: [1.037, 1.37], quality: [8, 24], research: [0, 2], recycledShare: [0, 30] },
  innovator: { quality: [0, 4], research: [6, 16], recycledShare: [0, 30] },
  responsible: { quality: [0, 4], research: [0, 2], recycledShare: [70, 100] },
  strong: {},
};

/** The decision that a trait sets, where a level can keep it closed. */
const fields: Partial<Record<keyof Strategy, FieldId>> = {
  borrowing: 'newLoan',
  warehouse: 'warehouseCapacity',
  salary: 'womenSalary',
  overtime: 'overtimeHours',
  disabledShare: 'disabledShare',
  creditDays: 'customerCreditDays',
  training: 'trainingBudget',
  maintenance: 'maintenanceBudget',
  salesForce: 'salesForce',
  quality: 'qualityBudget',
  research: 'researchBudget',
  efficiency: 'efficiencyBudget',
  regional: 'regionalInvestment',
};

export function strategyRanges(style: Style | 'strong', level: Level): Ranges {
  const isOpen = (trait: string) =>
    openFields({ rules: classic, level, quarter: 1 }).includes(fields[trait as keyof Strategy] ?? 'price');
  // At level 1 quality and research are closed, so a good name is all that those two styles can sell.
  const eased = level === 1 &&
    (style === 'premium' || style === 'innovator') && { recycledShare: free.recycledShare, price: [0.98, 1.37] };
  return Object.fromEntries(Object.entries({ ...free, ...limits[style], ...eased }).filter(([trait]) => isOpen(trait)));
}

/** A higher price pays only with a smaller volume, or with something that justifies it. */
export const ridges: Partial<Strategy>[] = [
  { price: 1, volume: -2 },
  { price: 1, volume: -0.7 },
  { price: 1, advertising: 2, salesForce: 1, regional: 1 },
  { price: 1, quality: 3 },
  { price: 1, research: 3 },
  { price: 1, recycledShare: 2 },
];
