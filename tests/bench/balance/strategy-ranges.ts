import type { Strategy, Style } from '@engine/bots/strategy';
import { decisionFields, type FieldId } from '@shared/domain/decision-fields';
import type { Level } from '@shared/domain/scenario';
import type { Range } from './climb';

type Ranges = Partial<Record<keyof Strategy, Range>>;

const free: Record<keyof Strategy, Range> = {
  price: [85, 145],
  volume: [2000, 8000],
  growth: [0, 0.6],
  trust: [0.3, 1],
  elasticity: [2, 10],
  agility: [0.2, 1],
  priceResponse: [0, 1.3],
  borrowing: [0, 1.5],
  following: [-0.5, 1],
  buffer: [0, 0.4],
  warehouse: [0, 0.6],
  salary: [750, 1150],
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
  'low-cost': { price: [85, 100], quality: [0, 2], research: [0, 2], recycledShare: [0, 30] },
  premium: { price: [110, 145], quality: [8, 24], research: [0, 2], recycledShare: [0, 30] },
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
  const isOpen = (trait: string) => decisionFields[fields[trait as keyof Strategy] ?? 'price'].level <= level;
  // At level 1 quality and research are closed, so a good name is all that those two styles can sell.
  const eased = level === 1 &&
    (style === 'premium' || style === 'innovator') && { recycledShare: free.recycledShare, price: [104, 145] };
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
