import { stateVersion, type CompanyState } from '@shared/domain/company-state';
import { openingCapital, toMillimes } from '@shared/domain/money';

export function openingState(): CompanyState {
  return {
    version: stateVersion,
    quartersPlayed: 0,
    workforce: { employees: 0, women: 0, disabled: 0, adaptedPosts: 0, meanSalary: 0, morale: 0.6 },
    plant: { machines: 0, wear: 0, unitsInStock: 0, recentVolume: 0, recentRecycled: 0 },
    stocks: { brand: 0, skills: 0, quality: 0, research: 0, efficiency: 0, regional: 0 },
    research: { level: 0, progress: 0 },
    reputation: 0.5,
    books: {
      cash: toMillimes(openingCapital),
      machinesAtCost: 0,
      accumulatedDepreciation: 0,
      inventory: 0,
      dueNextQuarter: 0,
      dueInTwoQuarters: 0,
      loans: [],
      retainedEarnings: 0,
      taxLosses: 0,
    },
    goodwill: 0,
    totals: { advertising: 0, research: 0, regional: 0 },
    value: toMillimes(openingCapital),
    last: null,
  };
}
