import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { rivalsForm } from '@shared/api/endpoints/room';
import type { RoomCompany } from '@shared/api/schemas/room';
import { rivalDifficulties } from '@shared/domain/settings';
import { useAction } from '@shared/ui/data/use-action';
import { useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { WholeNumberField } from '@shared/ui/form/whole-number-field';
import { useRoom } from '../room-context';
import { FormDialog } from './form-dialog';

const handOverForm = rivalsForm.pick({ difficulty: true });

function DifficultyField(): ReactElement {
  const { t } = useTranslation(['room', 'catalogue']);
  const options = rivalDifficulties.map((value) => ({ value, label: t(`catalogue:difficulties.${value}`) }));
  return <SelectField name="difficulty" label={t('difficulty')} options={options} />;
}

export function RivalsDialog(): ReactElement {
  const { t } = useTranslation('room');
  const gameId = useRoom().game.id;
  const form = useZodForm(rivalsForm, { count: 2, difficulty: 'medium' });
  const add = useAction('POST /v1/games/:gameId/bots');
  return (
    <FormDialog
      title={t('addBots')}
      form={form}
      submitText={t('common:add')}
      onSubmit={(body) => add.run({ gameId, body })}
    >
      <WholeNumberField name="count" label={t('howMany')} />
      <DifficultyField />
    </FormDialog>
  );
}

export function HandOverDialog({ company }: { company: RoomCompany }): ReactElement {
  const { t } = useTranslation('room');
  const form = useZodForm(handOverForm, { difficulty: 'easy' });
  const change = useAction('PUT /v1/companies/:companyId');
  return (
    <FormDialog
      title={t('handToBot')}
      form={form}
      submitText={t('common:confirm')}
      onSubmit={({ difficulty }) => change.run({ companyId: company.id, body: { bot: difficulty } })}
    >
      <p>{t('handToBotHelp', { company: company.name })}</p>
      <DifficultyField />
    </FormDialog>
  );
}
