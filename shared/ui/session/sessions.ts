import type { Session, User } from '@shared/api/schemas/user';
import { useValue } from '../state/state';
import { createStoredState } from '../state/stored-state';
import { rememberDevice } from './known-device';

interface Sessions {
  activeId: number | null;
  /** Every account signed in on this device, since two players may share a phone. */
  saved: Session[];
}

export const sessions = createStoredState<Sessions>('sessions', { activeId: null, saved: [] });

/** Refused by the host's clock alone, and tried again until somebody signs in. */
export const lapsedSession = createStoredState<Session | null>('lapsedSession', null);

export const sessionOf = (userId: number | null): Session | undefined =>
  sessions.get().saved.find(({ user }) => user.id === userId);

export const activeSession = (): Session | undefined => sessionOf(sessions.get().activeId);

const othersThan = (userId: number): Session[] => sessions.get().saved.filter(({ user }) => user.id !== userId);

export function signIn(session: Session): void {
  rememberDevice(session.device_token);
  lapsedSession.set(null);
  sessions.set({ activeId: session.user.id, saved: [...othersThan(session.user.id), session] });
}

export function switchAccount(userId: number): void {
  sessions.set({ ...sessions.get(), activeId: userId });
}

export function updateSession(userId: number, changes: Partial<Session>): void {
  if (changes.device_token) rememberDevice(changes.device_token);
  const { activeId, saved } = sessions.get();
  sessions.set({ activeId, saved: saved.map((old) => (old.user.id === userId ? { ...old, ...changes } : old)) });
}

export function forgetSession(userId: number): void {
  const { activeId } = sessions.get();
  sessions.set({ activeId: activeId === userId ? null : activeId, saved: othersThan(userId) });
}

export function useOptionalUser(): User | undefined {
  const { activeId, saved } = useValue(sessions);
  return saved.find(({ user }) => user.id === activeId)?.user;
}

/** For pages behind sign-in, which are unmounted before the account goes away. */
export function useUser(): User {
  const user = useOptionalUser();
  if (!user) throw new Error('This page needs a signed-in account');
  return user;
}
