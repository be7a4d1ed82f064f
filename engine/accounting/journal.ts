import type { Thousandths } from '@shared/domain/money';
import { InvariantError } from '../invariant';
import { chartOfAccounts, type Account } from './accounts';

export interface Entry {
  readonly debit: Account;
  readonly credit: Account;
  readonly amount: Thousandths;
}

const noMovements = chartOfAccounts.map(() => 0);

/** One quarter's entries. Each moves one amount between two accounts, so none can be out of balance. */
export class Journal {
  readonly entries: Entry[] = [];
  private readonly movements = noMovements.slice();
  private earned: Thousandths = 0;

  post(debit: Account, credit: Account, amount: Thousandths): void {
    if (amount === 0) return;
    if (!Number.isSafeInteger(amount) || amount < 0) throw new InvariantError(`Cannot post ${amount} thousandths`);
    this.entries.push({ debit, credit, amount });
    this.movements[debit.index] = this.movement(debit) + amount;
    this.movements[credit.index] = this.movement(credit) - amount;
    if (debit.incomeLine !== null) this.earned -= amount;
    if (credit.incomeLine !== null) this.earned += amount;
  }

  /** Debits less credits. */
  movement(account: Account): Thousandths {
    return this.movements[account.index] ?? 0;
  }

  /** Income less charges, as posted so far. */
  get result(): Thousandths {
    return this.earned;
  }
}
