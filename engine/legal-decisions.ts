import {
  fieldIds,
  isWithinLimits,
  type Decisions,
  type FieldId,
  type FieldLimits,
} from '@shared/domain/decision-fields';
import { roundTo } from '@shared/domain/money';
import type { Rules } from '@shared/domain/scenario/rules';
import { clamp } from './curves';

class IllegalDecisionError extends RangeError {
  override name = 'IllegalDecisionError';

  constructor(
    readonly field: FieldId,
    readonly limits: FieldLimits,
    value: unknown,
  ) {
    const { min, max, decimals } = limits;
    super(`${field} must be from ${min} to ${max} with at most ${decimals} decimals, not ${String(value)}`);
  }
}

export function refuseIllegal(decisions: Decisions, fields: readonly FieldId[], rules: Rules): void {
  for (const field of fields) {
    const limits = rules.fields[field];
    if (!isWithinLimits(decisions[field], limits)) throw new IllegalDecisionError(field, limits, decisions[field]);
  }
}

export function nearestLegalValue(field: FieldId, value: number, rules: Rules): number {
  const { min, max, decimals } = rules.fields[field];
  return clamp(roundTo(value, decimals), min, max);
}

export function nearestLegal(decisions: Decisions, rules: Rules): Decisions {
  const legal = { ...decisions };
  for (const field of fieldIds) legal[field] = nearestLegalValue(field, decisions[field], rules);
  return legal;
}
