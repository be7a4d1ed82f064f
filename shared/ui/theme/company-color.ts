const companyColorCount = 12;

/** Pass the same number (the company's id) everywhere, so that it keeps one colour. */
export const companyColor = (companyId: number): string => `var(--company-${companyId % companyColorCount})`;
