import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { ApiError } from '@shared/api/errors';
import { suitsRole } from '@shared/api/schemas/user';
import type { RoleName } from '@shared/domain/roles';

// OWASP's minimum for argon2id, which is the library's default algorithm.
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
// Leaves threads free for the sign-ins and files of a class that is playing.
const twoAtATime = pLimit(2);
let decoy: Promise<string> | undefined;

// Keyboards differ on whether "é" is one character or two.
const normalised = (password: string): string => password.normalize('NFKC');

export const hashPassword = (password: string): Promise<string> => hash(normalised(password), cost);

export const hashInBulk = (password: string): Promise<string> => twoAtATime(hashPassword, password);

/** Takes as long for an unknown account as for a wrong password. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  const matches = await verify(passwordHash ?? (await (decoy ??= hashPassword('decoy'))), normalised(password));
  return matches && Boolean(passwordHash);
}

/** For calls whose body does not say whose password it is. */
export function refuseWeakPassword(password: string, role: RoleName): void {
  if (suitsRole(password, role)) return;
  throw new ApiError('invalid-input', { field: 'password', problem: 'staff-password-too-short' });
}
