import { ApiError } from '@shared/api/errors';
import {
  decisionFields,
  decisionScreens,
  fieldLimits,
  isFieldId,
  isWithinLimits,
  type Decisions,
  type DecisionScreen,
} from '@shared/domain/decision-fields';
import type { Sheet } from './sheets';

/** A screen may also be named as its page is. */
const pageNames: Record<string, DecisionScreen> = {
  social: 'regional-development',
  genre: 'gender',
  logistics: 'investment',
  comptabilite: 'accounting',
  'research&development': 'research',
  competitive: 'competitive-analysis',
};

/** Undefined for `all`. */
export function screenNamed(parentName: string): DecisionScreen | undefined {
  const name = parentName.toLowerCase().replace(/^game-/, '');
  if (name === 'all') return undefined;
  if (Object.hasOwn(decisionScreens, name)) return name as DecisionScreen;
  if (Object.hasOwn(pageNames, name)) return pageNames[name];
  throw new ApiError('not-found');
}

export function legalDecisions(
  values: Record<string, number>,
  screen: DecisionScreen | undefined,
  { level, product }: Pick<Sheet, 'level' | 'product'>,
): Partial<Decisions> {
  for (const [field, value] of Object.entries(values)) {
    if (!isFieldId(field) || (screen && decisionFields[field].screen !== screen)) {
      throw new ApiError('decision-unknown', { field: field.slice(0, 40) });
    }
    const opensAt = decisionFields[field].level;
    if (opensAt > level) throw new ApiError('decision-locked', { field, level: opensAt });
    const limits = fieldLimits(field, product);
    if (!isWithinLimits(value, limits)) throw new ApiError('decision-out-of-range', { field, ...limits });
  }
  return values;
}
