import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import { SelectField } from '@shared/ui/form/select-field';
import { UploadButton } from '@shared/ui/media/upload-button';
import { PicturePicker } from '@shared/ui/profile/picture-picker';

export interface UserDialogProps {
  /** Only a super administrator sets a role. */
  withRoles: boolean;
  onClose: () => void;
}

export function RoleField(): ReactElement {
  const { t } = useTranslation('common');
  const roles = useApi('GET /v1/roles', {}, { staleTime: Infinity }).data ?? [];
  const options = roles.map(({ name }) => ({ value: name, label: t(`roleNames.${name}`) }));
  return <SelectField name="role" label={t('role')} options={options} />;
}

export function PictureField(): ReactElement {
  const { value, onChange } = useController<{ image: string | null }>({ name: 'image' }).field;
  return (
    <div className="row tight">
      <PicturePicker value={value} uploads={value?.startsWith('/') ? [value] : []} size={40} onChange={onChange} />
      <UploadButton kind="album" onUploaded={(picture) => onChange(picture['@id'])} />
    </div>
  );
}
