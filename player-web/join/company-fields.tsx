import { SegmentedControl } from '@blueprintjs/core';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { CompanyChoice, GameDoor } from '@shared/api/schemas/joining';
import { SelectField } from '@shared/ui/form/select-field';
import { TextField } from '@shared/ui/form/text-field';

export interface DoorProps {
  door: GameDoor;
  /** Fetches the door again. */
  onRefresh: () => void;
}

const teamNotPicked = 0;
const listRefreshMs = 4000;

export function CompanyFields({ door, onRefresh }: DoorProps): ReactElement {
  const { t } = useTranslation('joining');
  const { setValue } = useFormContext<CompanyChoice>();
  const companyId = useWatch<CompanyChoice, 'companyId'>({ name: 'companyId' });
  const isFounding = typeof companyId !== 'number';

  // Teammates arrive together: the company to pick may be founded while this form is open.
  const refresh = useEffectEvent(onRefresh);
  useEffect(() => {
    if (companyId !== teamNotPicked) return;
    refresh();
    const timer = setInterval(() => refresh(), listRefreshMs);
    return () => clearInterval(timer);
  }, [companyId]);

  return (
    <>
      <SegmentedControl
        fill
        aria-label={t('common:company')}
        options={[
          { value: 'found', label: t('found') },
          { value: 'team', label: t('joinTeam') },
        ]}
        value={isFounding ? 'found' : 'team'}
        onValueChange={(choice) => setValue('companyId', choice === 'found' ? null : teamNotPicked)}
      />
      {isFounding ? (
        <TextField
          name="companyName"
          label={t('companyName')}
          help={door.started ? t('coachAdmits') : undefined}
          autoComplete="off"
        />
      ) : (
        <SelectField
          name="companyId"
          label={t('team')}
          help={door.started ? t('coachAdmits') : t('teamHelp')}
          options={door.companies.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
    </>
  );
}
