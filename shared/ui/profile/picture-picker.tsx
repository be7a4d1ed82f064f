import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { avatarCount } from '../art/avatar-picture';
import { Avatar } from '../kit/avatar';
import './profile.css';

const avatars = Array.from({ length: avatarCount }, (_, index) => `avatar:${index}`);

interface PicturePickerProps {
  value: string | null;
  uploads: string[];
  size: number;
  onChange: (image: string) => void;
}

export function PicturePicker({ value, uploads, size, onChange }: PicturePickerProps): ReactElement {
  const { t } = useTranslation('profile');
  const name = useId();
  const choices = [
    ...avatars.map((image, index) => ({ image, label: t('avatar', { number: index + 1 }) })),
    ...uploads.map((image, index) => ({ image, label: t('upload', { number: index + 1 }) })),
  ];
  return (
    <div className="picture-picker" role="radiogroup" aria-label={t('picture')}>
      {choices.map(({ image, label }) => (
        <label key={image}>
          <input
            type="radio"
            name={name}
            aria-label={label}
            checked={image === value}
            onChange={() => onChange(image)}
          />
          <Avatar person={{ id: 0, image }} size={size} />
        </label>
      ))}
    </div>
  );
}
