import * as z from 'zod';

/** In the scenario's currency. Times a class's volumes, it still counts exactly in thousandths. */
export const amount = z.number().min(0).max(1e11);
/** For an amount that something is divided by. */
export const positiveAmount = amount.min(0.001);
export const share = z.number().min(0).max(1);
export const factor = z.number().min(0).max(100);
export const count = z.int().min(0).max(10_000_000);
/** Units, kilograms or kilowatt-hours. */
export const quantity = z.number().min(0).max(10_000_000);
export const positiveQuantity = quantity.min(0.000_001);
