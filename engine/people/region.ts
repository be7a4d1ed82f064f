import type { Amount } from '@shared/domain/money';
import type { Industry } from '@shared/domain/scenario/industry';
import { saturation } from '../curves';

export const regionalImpact = ({ halfway }: Industry, stock: Amount): number =>
  saturation(stock, halfway.regionalStock);
