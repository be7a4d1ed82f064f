/** A way of running a company, as numbers that a search can tune. Budgets are percentages of expected sales. */
export interface Strategy {
  /** The price it sizes the company for. */
  price: number;
  /** Units that it expects to sell at that price in its first quarter, in an ordinary market. */
  volume: number;
  /** By how much it expects demand to grow in its second quarter; the growth halves in each later one. */
  growth: number;
  /** How far last quarter's demand, rather than what it had expected, sets what it expects now. */
  trust: number;
  /** The percentage of demand that it expects to lose for each percent added to its price. */
  elasticity: number;
  /** How far it resizes towards expected demand each quarter. */
  agility: number;
  /** How far its price moves to match demand with what it can supply. */
  priceResponse: number;
  /** What it borrows, as a multiple of what a prudent manager would. */
  borrowing: number;
  /** How far its price follows the class's. */
  following: number;
  /** Goods on hand beyond expected demand, and warehouse space, as fractions of that demand. */
  buffer: number;
  warehouse: number;
  salary: number;
  overtime: number;
  disabledShare: number;
  creditDays: number;
  recycledShare: number;
  training: number;
  maintenance: number;
  advertising: number;
  salesForce: number;
  quality: number;
  research: number;
  efficiency: number;
  regional: number;
  /** How much of a lasting stock's lag behind its cruising level it makes up each quarter. */
  catchUp: number;
}

export const styles = ['low-cost', 'premium', 'innovator', 'responsible'] as const;
export type Style = (typeof styles)[number];
