import { createStoredState } from '@shared/ui/state/stored-state';

export interface Wifi {
  name: string;
  password: string;
}

/** Kept by the console alone: the password reaches neither the store nor its backups. */
export const roomWifi = createStoredState<Wifi | null>('roomWifi', null);

const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');

/** The text that a phone's camera takes for an offer to join a network. */
export const wifiQrText = ({ name, password }: Wifi): string =>
  password ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;` : `WIFI:T:nopass;S:${escaped(name)};;`;
