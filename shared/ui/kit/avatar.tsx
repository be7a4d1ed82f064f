import type { ReactElement } from 'react';
import type { Presence } from '@shared/api/pushes';
import type { Person } from '@shared/api/schemas/user';
import { useTranslation } from 'react-i18next';
import { AvatarPicture } from '../art/avatar-picture';
import { companyColour } from '../charts/company-colour';

interface AvatarProps {
  person: Pick<Person, 'id' | 'image'> & { displayName?: string };
  size?: number;
  presence?: Presence;
}

function PresenceDot({ presence }: { presence: Presence }): ReactElement {
  const { t } = useTranslation('common');
  return <span className="presence-dot" data-presence={presence} role="img" aria-label={t(`presence.${presence}`)} />;
}

function Picture({ id, image, displayName = '' }: AvatarProps['person']): ReactElement {
  if (image === null) {
    const [initial] = displayName.trim().toUpperCase();
    return (
      <span className="avatar-initial" data-initial={initial} style={{ background: companyColour(id) }} aria-hidden />
    );
  }
  const drawn = /^avatar:(\d)$/.exec(image);
  return drawn ? <AvatarPicture index={Number(drawn[1])} /> : <img src={image} alt="" />;
}

/** Decorative: the person's name goes beside it. Whoever has not chosen a picture gets their initial. */
export function Avatar({ person, size = 40, presence }: AvatarProps): ReactElement {
  return (
    <span className="avatar" style={{ width: size, height: size, fontSize: size * 0.46 }}>
      <Picture {...person} />
      {presence && <PresenceDot presence={presence} />}
    </span>
  );
}
