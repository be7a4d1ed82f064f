/** A way of running a company, as numbers that a search can tune. Budgets are percentages of expected sales. */
export interface Strategy {
  price: number;
  /** Units a quarter that it expects to sell at its price in an ordinary market. */
  volume: number;
  /** The part of that volume it starts with. */
  start: number;
  /** How far last quarter's demand, rather than its plan, sets what it expects. */
  trust: number;
  /** How far it resizes towards expected demand each quarter. */
  agility: number;
  /** How far its price moves to match demand with what it can supply. */
  priceResponse: number;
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
