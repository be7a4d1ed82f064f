/** The rank of each value, highest first. Equal values share a rank. */
export function ranksOf(values: readonly number[]): Map<number, number> {
  const ranks = new Map<number, number>();
  [...values]
    .sort((first, second) => second - first)
    .forEach((value, ahead) => {
      if (!ranks.has(value)) ranks.set(value, ahead + 1);
    });
  return ranks;
}
