import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { drawForm } from '@shared/api/endpoints/room';
import { sumOf } from '@shared/domain/mean';
import { useAction } from '@shared/ui/data/use-action';
import { useZodForm } from '@shared/ui/form/form';
import { WholeNumberField } from '@shared/ui/form/whole-number-field';
import { Desertion } from '../desertion';
import { useRoom } from '../room-context';
import { FormDialog } from './form-dialog';

export function DrawDialog(): ReactElement {
  const { t } = useTranslation('room');
  const { game, companies } = useRoom();
  const form = useZodForm(drawForm, { size: 3 });
  const draw = useAction('POST /v1/games/:gameId/teams/draw');
  const size = useWatch({ control: form.control, name: 'size' });
  const players = sumOf(companies, (company) => company.players.length);
  return (
    <FormDialog
      title={t('draw.title')}
      form={form}
      submitText={t('draw.action')}
      onSubmit={(body) => draw.run({ gameId: game.id, body })}
    >
      <WholeNumberField name="size" label={t('draw.size')} />
      {size > 0 && <p className="figure">{t('draw.outcome', { players, teams: Math.ceil(players / size) })}</p>}
      <p className="muted">{t('draw.help')}</p>
      <Desertion
        wording="mayBeDeserted"
        game={game}
        companies={companies.filter((one) => one.unplayedWork && one.status !== 'bot')}
      />
    </FormDialog>
  );
}
