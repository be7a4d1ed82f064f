import { limits } from '@shared/domain/limits';
import { nameKey } from './users';

/** `wanted`, or else "wanted (2)" and so on. */
export function freeName(wanted: string, others: { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++)
    name = `${wanted.slice(0, limits.nameLength - 6)} (${number})`;
  return name;
}
