/** The percentages in a company's value, which players may read. */
export const valuationPercents = {
  /** Of the brand, skills, efficiency and regional stocks. */
  fading: 60,
  quality: 40,
  research: 75,
  /** Of each quarter's sales, at a perfect reputation. */
  goodwill: 2,
  /** Of the goodwill, from one quarter to the next. */
  goodwillKept: 75,
  /** Of the losses not yet set against tax, counting no more of them than the opening capital. */
  taxCredit: 20,
} as const;

/** A change in value without the coach's grant or fine, which is taxed or deducted and so reaches the value only in part. */
export const gainWithout = (valueChange: number, adjustment: number): number =>
  valueChange - (1 - valuationPercents.taxCredit / 100) * adjustment;
