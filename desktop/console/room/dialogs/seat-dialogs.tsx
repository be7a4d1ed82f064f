import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { moveForm, newPlayerForm } from '@shared/api/endpoints/room';
import type { Person } from '@shared/api/schemas/user';
import { useAction } from '@shared/ui/data/use-action';
import { ChoiceCheckbox } from '@shared/ui/form/choice-checkbox';
import { Field } from '@shared/ui/form/field';
import { useZodForm } from '@shared/ui/form/form';
import { SelectField, type Choice } from '@shared/ui/form/select-field';
import { TextField } from '@shared/ui/form/text-field';
import { Desertion, desertedBy } from '../desertion';
import { useRoom } from '../room-context';
import { FormDialog } from './form-dialog';

/** A select cannot tell null, which the API takes for a new company, from no choice at all. */
const newCompany = 0;
const companyChoice = { companyId: z.int('required').transform((id) => (id === newCompany ? null : id)) };
const playerForm = newPlayerForm.extend(companyChoice);
const teamForm = moveForm.extend(companyChoice);
const admitForm = z.object({ companyId: z.int('required') });

const useCompanyChoices = (): Choice[] =>
  useRoom().companies.map(({ id, number, name, players }) => ({
    value: id,
    label: `${number}. ${name} (${players.length})`,
  }));

function DestinationFields(): ReactElement {
  const { t } = useTranslation('room');
  const isNew = useWatch({ name: 'companyId' }) === newCompany;
  const options = [{ value: newCompany, label: t('newCompany') }, ...useCompanyChoices()];
  return (
    <>
      <SelectField name="companyId" label={t('common:company')} options={options} />
      {isNew && <TextField name="companyName" label={t('newCompanyName')} dir="auto" autoComplete="off" optional />}
    </>
  );
}

function MoveWarning(): ReactElement | null {
  const { game, companies } = useRoom();
  const [userIds, companyId] = useWatch({ name: ['userIds', 'companyId'] }) as [number[], number | undefined];
  return <Desertion game={game} companies={desertedBy(companies, userIds, companyId)} />;
}

export function NewPlayerDialog({ companyId = newCompany }: { companyId?: number }): ReactElement {
  const { t } = useTranslation('room');
  const gameId = useRoom().game.id;
  const form = useZodForm(playerForm, { displayName: '', companyId });
  const add = useAction('POST /v1/games/:gameId/players');
  return (
    <FormDialog
      title={t('addPlayer')}
      form={form}
      submitText={t('common:add')}
      onSubmit={(body) => add.run({ gameId, body })}
    >
      <TextField
        name="displayName"
        label={t('common:displayName')}
        help={t('addPlayerHelp')}
        dir="auto"
        autoComplete="off"
        autoFocus
      />
      <DestinationFields />
    </FormDialog>
  );
}

export function MoveDialog({ player }: { player: Person }): ReactElement {
  const { t } = useTranslation('room');
  const gameId = useRoom().game.id;
  const form = useZodForm(teamForm, { userIds: [player.id] });
  const move = useAction('POST /v1/games/:gameId/teams');
  return (
    <FormDialog
      title={t('move')}
      about={player.displayName}
      form={form}
      submitText={t('common:confirm')}
      onSubmit={(body) => move.run({ gameId, body })}
    >
      <DestinationFields />
      <MoveWarning />
    </FormDialog>
  );
}

export function TeamDialog(): ReactElement {
  const { t, i18n } = useTranslation('room');
  const { game, companies } = useRoom();
  const form = useZodForm(teamForm, { userIds: [], companyId: newCompany });
  const move = useAction('POST /v1/games/:gameId/teams');
  const { compare } = new Intl.Collator(i18n.language, { numeric: true });
  const roll = companies
    .flatMap(({ name, players }) => players.map((player) => ({ ...player, company: name })))
    .sort((a, b) => compare(a.displayName, b.displayName));
  return (
    <FormDialog
      title={t('formTeam')}
      size="wide"
      form={form}
      submitText={t('common:confirm')}
      onSubmit={(body) => move.run({ gameId: game.id, body })}
    >
      <Field name="userIds" label={t('players')} help={t('formTeamHelp')}>
        {({ value, onChange }) => (
          <div className="room-roll" role="group" aria-label={t('players')}>
            {roll.map(({ id, displayName, company }) => (
              <ChoiceCheckbox key={id} id={id} chosen={value as number[]} onChange={onChange}>
                <span className="room-roll-name">
                  <bdi className="truncate">{displayName}</bdi> <bdi className="truncate muted small">{company}</bdi>
                </span>
              </ChoiceCheckbox>
            ))}
          </div>
        )}
      </Field>
      <DestinationFields />
      <MoveWarning />
    </FormDialog>
  );
}

export function AdmitDialog({ user }: { user: Person }): ReactElement {
  const { t } = useTranslation('room');
  const gameId = useRoom().game.id;
  const form = useZodForm(admitForm);
  const admit = useAction('PUT /v1/games/:gameId/join_requests/:userId');
  return (
    <FormDialog
      title={user.displayName}
      form={form}
      submitText={t('waiting.admit')}
      onSubmit={({ companyId }) => admit.run({ gameId, userId: user.id, body: { admit: true, companyId } })}
    >
      <SelectField name="companyId" label={t('common:company')} options={useCompanyChoices()} />
    </FormDialog>
  );
}
