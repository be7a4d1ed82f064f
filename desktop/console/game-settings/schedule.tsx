import { Button, Callout, Tag } from '@blueprintjs/core';
import { CalendarIcon, TrashIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Game } from '@shared/api/schemas/game';
import { roundPassForm, type RoundPass } from '@shared/api/schemas/timing';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { TextField } from '@shared/ui/form/text-field';
import { Card } from '@shared/ui/kit/card';
import { DataTable } from '@shared/ui/kit/data-table';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Loaded } from '@shared/ui/kit/loaded';
import { useFormat } from '@shared/ui/numbers/use-format';
import { PausedNotice } from '../quarters/timing-controls';
import { hourChoices, hourText, numberChoices } from './game-fields';

const outcomeIntents = { pending: 'primary', passed: 'none', skipped: 'warning' } as const;

function ScheduleForm({ game }: { game: Game }): ReactElement {
  const { t, i18n } = useTranslation('setup');
  const form = useZodForm(roundPassForm, { game: game.id, date: '', weeks: 1 });
  const day = useWatch({ control: form.control, name: 'date' });
  // The browser orders day and month by its own language, so the date is read back in words.
  const inWords = new Date(`${day}T12:00`).toLocaleDateString(i18n.language, {
    dateStyle: 'full',
    numberingSystem: 'latn',
  });
  const add = useAction('POST /v1/round_passes', { success: t('schedule.added') });
  const quartersLeft = Math.max(1, (game.quarterCount ?? 1) - (game.practice ? 0 : game.closedQuarters));
  return (
    <Card title={t('schedule.add')} icon={<CalendarIcon />}>
      <Form form={form} onSubmit={(body) => add.run({ body })}>
        <TextField name="date" type="date" label={t('common:date')} help={/^\d{4}-/.test(day) && inWords} />
        <SelectField name="hour" label={t('schedule.hour')} help={t('schedule.help')} options={hourChoices} />
        <SelectField name="weeks" label={t('schedule.weeks')} options={numberChoices(1, quartersLeft)} />
        <SubmitButton text={t('common:add')} />
      </Form>
    </Card>
  );
}

function PassTable({ passes }: { passes: RoundPass[] }): ReactElement {
  const { t } = useTranslation('setup');
  const format = useFormat();
  const remove = useAction('DELETE /v1/round_passes/:roundPassId', { success: t('common:deleted') });
  return (
    <DataTable
      label={t('schedule.list')}
      rows={passes}
      rowKey={({ id }) => id}
      empty={<EmptyState icon={<CalendarIcon />} title={t('schedule.empty')} description={t('schedule.emptyText')} />}
      columns={[
        { id: 'date', header: t('common:date'), cell: ({ date }) => format.date(`${date}T12:00`) },
        { id: 'hour', header: t('schedule.hour'), cell: ({ hour }) => hourText(hour) },
        {
          id: 'outcome',
          header: t('common:status'),
          cell: ({ outcome }) => (
            <Tag minimal round intent={outcomeIntents[outcome]}>
              {t(`schedule.outcomes.${outcome}`)}
            </Tag>
          ),
        },
        {
          id: 'actions',
          header: t('common:actions'),
          cell: ({ id }) => (
            <Button
              variant="minimal"
              icon={<TrashIcon />}
              aria-label={t('common:delete')}
              onClick={() => void remove.run({ roundPassId: id })}
            />
          ),
        },
      ]}
    />
  );
}

export function Schedule({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation('setup');
  const passes = useApi('GET /v1/rounds/roundpass/:gameId', { gameId: game.id }, { refreshOn: ['game'] });
  const over = game.status === 'finished' && !game.practice;
  return (
    <div className="settings-split">
      {game.status !== 'finished' && <ScheduleForm game={game} />}
      <Card title={t('schedule.list')}>
        {!over && <PausedNotice gameId={game.id} />}
        {game.status === 'waiting' && <Callout icon={null}>{t('schedule.notStarted')}</Callout>}
        {!over && game.passesDaily === 1 && (
          <Callout icon={null}>{t('schedule.daily', { hour: hourText(game.hour ?? 0) })}</Callout>
        )}
        <Loaded query={passes}>{(passes) => <PassTable passes={passes} />}</Loaded>
      </Card>
    </div>
  );
}
