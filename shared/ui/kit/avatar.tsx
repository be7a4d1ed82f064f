import type { ReactElement } from 'react';
import type { Presence } from '@shared/api/pushes';
import type { Person } from '@shared/api/schemas/user';
import { useTranslation } from 'react-i18next';
import { avatarCount, AvatarPicture } from '../art/avatar-picture';

interface AvatarProps {
  person: Pick<Person, 'id' | 'image'>;
  size?: number;
  presence?: Presence;
}

export function PresenceDot({ presence }: { presence: Presence }): ReactElement {
  const { t } = useTranslation('common');
  return <span className="presence-dot" data-presence={presence} role="img" aria-label={t(`presence.${presence}`)} />;
}

/** Decorative: the person's name goes beside it. Whoever has not chosen a picture gets one by their id. */
export function Avatar({ person: { id, image }, size = 40, presence }: AvatarProps): ReactElement {
  const source = image ?? `avatar:${id % avatarCount}`;
  const drawn = /^avatar:(\d)$/.exec(source);
  return (
    <span className="avatar" style={{ width: size, height: size }}>
      {drawn ? <AvatarPicture index={Number(drawn[1])} /> : <img src={source} alt="" />}
      {presence && <PresenceDot presence={presence} />}
    </span>
  );
}
