const paletteSize = 12;

/** `number` is the company's number in its game, so it keeps one colour on every screen. */
export const companyColour = (number: number): string => `var(--company-${Math.abs(number) % paletteSize})`;

/** For the companies that a crowded chart does not single out. */
export const crowdColour = 'var(--border-strong)';
