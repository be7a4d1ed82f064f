import type { Amount } from '@shared/domain/money';
import type { Rules } from '@shared/domain/scenario/rules';

/** From what size a figure is worth the class's time, in this game's own money and staff. */
export interface TellingSizes {
  /** Of a company's value, in one quarter. */
  swing: Amount;
  overdraft: Amount;
  /** Of an event, on the mean company's profit. */
  effect: Amount;
  /** Dismissed, or left idle. */
  people: number;
}

export const tellingSizes = ({ opening: { capital, starter } }: Rules): TellingSizes => ({
  swing: capital / 25,
  overdraft: capital / 300,
  effect: capital / 3000,
  people: Math.max(1, Math.round(starter.employees / 8)),
});
