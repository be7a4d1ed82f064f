import type { Dinars } from '@shared/domain/money';
import type { Industry } from '@shared/domain/scenario/industry';
import { saturation } from '../curves';

export const regionalImpact = ({ halfway }: Industry, stock: Dinars): number =>
  saturation(stock, halfway.regionalStock);
