import { createContext, useContext, type ReactNode } from 'react';
import type { Room } from '@shared/api/schemas/room';

export const RoomContext = createContext<Room | undefined>(undefined);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error('Used outside the room');
  return room;
}

/** Apart from the room's data, so that a company's card can open a dialog without redrawing at every save. */
export const DialogContext = createContext<(dialog: ReactNode) => void>(() => undefined);

/** The room shows one dialog at a time. It outlives the card that opened it. */
export function useDialog(): { open: (dialog: ReactNode) => void; close: () => void } {
  const open = useContext(DialogContext);
  return { open, close: () => open(null) };
}
