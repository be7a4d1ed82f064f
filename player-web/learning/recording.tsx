import type { ReactElement } from 'react';
import type { Item } from '@shared/api/schemas/learning';
import './recording.css';

/** Plays an item's sound or video in the page. Nothing is fetched until it is started: the class shares one Wi-Fi. */
export function Recording({ item: { file, fileType }, label }: { item: Item; label: string }): ReactElement | null {
  const Player = (['audio', 'video'] as const).find((kind) => fileType?.startsWith(`${kind}/`));
  if (!file || !Player) return null;
  return <Player className="recording" src={file} aria-label={label} preload="none" controls playsInline />;
}
