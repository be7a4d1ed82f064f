import {
  fieldIds,
  fieldLimits,
  isWithinLimits,
  type Decisions,
  type FieldId,
  type FieldLimits,
} from '@shared/domain/decision-fields';
import type { ProductProfile } from '@shared/domain/scenario';
import { clamp } from './curves';
import { roundToStep } from './rounding';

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

export function refuseIllegal(decisions: Decisions, fields: readonly FieldId[], product: ProductProfile): void {
  for (const field of fields) {
    const limits = fieldLimits(field, product);
    if (!isWithinLimits(decisions[field], limits)) throw new IllegalDecisionError(field, limits, decisions[field]);
  }
}

const stepsPerUnit = [1, 10, 100, 1000];

export function nearestLegalValue(field: FieldId, value: number, product: ProductProfile): number {
  const { min, max, decimals } = fieldLimits(field, product);
  return clamp(roundToStep(value, stepsPerUnit[decimals] ?? 1), min, max);
}

export function nearestLegal(decisions: Decisions, product: ProductProfile): Decisions {
  const legal = { ...decisions };
  for (const field of fieldIds) legal[field] = nearestLegalValue(field, decisions[field], product);
  return legal;
}
