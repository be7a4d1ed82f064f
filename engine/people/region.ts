import type { Dinars } from '@shared/domain/money';
import { saturation } from '../curves';

export const regionalGrantRate = 0.15;

export const regionalImpact = (stock: Dinars): number => saturation(stock, 20_000);
