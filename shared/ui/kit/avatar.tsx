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

function PresenceDot({ presence }: { presence: Presence }): ReactElement {
  const { t } = useTranslation('common');
  return <span className="presence-dot" data-presence={presence} role="img" aria-label={t(`presence.${presence}`)} />;
}

/** Whoever has not chosen a picture gets one of the drawn ones, always the same. */
export const imageOf = ({ id, image }: AvatarProps['person']): string => image ?? `avatar:${id % avatarCount}`;

function Picture({ image }: { image: string }): ReactElement {
  const drawn = /^avatar:(\d)$/.exec(image);
  return drawn ? <AvatarPicture index={Number(drawn[1])} /> : <img src={image} alt="" />;
}

/** Decorative: the person's name goes beside it. */
export function Avatar({ person, size = 40, presence }: AvatarProps): ReactElement {
  return (
    <span className="avatar" style={{ width: size, height: size }}>
      <Picture image={imageOf(person)} />
      {presence && <PresenceDot presence={presence} />}
    </span>
  );
}
