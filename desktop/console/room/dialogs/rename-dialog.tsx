import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { name } from '@shared/api/schemas/basics';
import { useZodForm } from '@shared/ui/form/form';
import { TextField } from '@shared/ui/form/text-field';
import type { RoomCompany, RoomPlayer } from '@shared/api/schemas/room';
import { useAction } from '@shared/ui/data/use-action';
import { useRoom } from '../room-context';
import { FormDialog } from './form-dialog';

const nameForm = z.object({ name });

function RenameDialog({ current, save }: { current: string; save: (name: string) => Promise<unknown> }): ReactElement {
  const { t } = useTranslation('room');
  const form = useZodForm(nameForm, { name: current });
  return (
    <FormDialog title={t('rename')} form={form} submitText={t('common:save')} onSubmit={({ name }) => save(name)}>
      <TextField name="name" label={t('common:name')} dir="auto" autoComplete="off" autoFocus />
    </FormDialog>
  );
}

export function RenamePlayerDialog({ player }: { player: RoomPlayer }): ReactElement {
  const gameId = useRoom().game.id;
  const rename = useAction('PUT /v1/games/:gameId/players/:userId');
  return (
    <RenameDialog
      current={player.displayName}
      save={(displayName) => rename.run({ gameId, userId: player.id, body: { displayName } })}
    />
  );
}

export function RenameCompanyDialog({ company }: { company: RoomCompany }): ReactElement {
  const rename = useAction('PUT /v1/companies/:companyId');
  return <RenameDialog current={company.name} save={(name) => rename.run({ companyId: company.id, body: { name } })} />;
}
