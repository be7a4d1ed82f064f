import * as z from 'zod';
import { amount, count, factor, positiveAmount, share } from './quantities';

const labour = z.strictObject({
  /** Monthly, like every salary. */
  goingWage: positiveAmount,
  minimumWage: positiveAmount,
  weeklyHours: z.number().min(10).max(84),
  employerCharges: share,
  /** What an hour of overtime costs on top of an ordinary one. */
  overtimePremium: factor.max(3),
  hiringFee: amount,
  /** Months of pay owed to somebody who is dismissed. */
  dismissalMonths: factor.max(36),
});

const disability = z.strictObject({
  adaptedPostPrice: amount,
  /** The part of an adapted post's pay that is let off the charges, for up to `relievedShare` of the staff. */
  chargesRelief: share,
  relievedShare: share,
  /** One post is required from `onePostFrom` staff, and `quota` of them from `quotaFrom`. */
  onePostFrom: count,
  quotaFrom: count,
  quota: share,
  /** A month, for each missing post, in minimum wages. */
  levy: factor,
});

const tax = z.strictObject({ rate: share.max(0.6), minimumOnSales: share.max(0.1) });

const bank = z.strictObject({
  loanQuarters: z.int().min(1).max(80),
  /** Per quarter, like the overdraft's. The premium is added in full at the loan limit. */
  loanRate: share.min(0.0001).max(0.25),
  riskPremium: share.max(0.25),
  overdraftRate: share.max(0.25),
  arrangementFee: share,
  earlyRepaymentFee: share,
  loanLimitOverEquity: factor.max(10),
  smallestLoanLimit: positiveAmount,
  overdraftFacility: amount,
  /** What any company may lay out in a quarter, however poor, so that nobody is thrown out. */
  guaranteedFunds: positiveAmount,
  /** The part of last quarter's sales that is advanced on this one's, and what stands for it in the first. */
  advanceOnSales: share,
  firstQuarterAdvance: amount,
  /** What the bank supposes that a unit costs to make and sell. */
  outlayPerUnit: amount,
});

export const country = z.strictObject({
  currency: z.string().regex(/^[A-Z]{3}$/),
  /** What screens, inputs and exports show. The books always count thousandths. */
  decimals: z.int().min(0).max(3),
  labour,
  disability,
  /** The part of a regional investment that the state pays back. */
  regionalGrant: share.max(0.5),
  tax,
  bank,
});
export type Country = z.output<typeof country>;
