import { Radio, RadioGroup } from '@blueprintjs/core';
import { TimeIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { wholeNumber } from '@shared/api/schemas/basics';
import type { Game } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { Card } from '@shared/ui/kit/card';
import { PausedNotice } from '../quarters/timing-controls';
import { hourChoices } from './game-fields';

const dailyForm = z.object({ hour: wholeNumber(0, 23) });

export function PassingModeCard({
  game: { id: gameId, passesDaily, hour, status, practice },
}: {
  game: Game;
}): ReactElement {
  const { t } = useTranslation('setup');
  const [mode, setMode] = useState<number>(passesDaily);
  const form = useZodForm(dailyForm, { hour: hour ?? undefined });
  const save = useAction('PUT /v1/games/:gameId', { success: t('updated') });
  const choose = (chosen: number): void => {
    setMode(chosen);
    if (chosen === 0) void save.run({ gameId, body: { passesDaily: 0 } });
  };
  return (
    <Card title={t('passing.title')} icon={<TimeIcon />}>
      <RadioGroup
        aria-label={t('passing.title')}
        selectedValue={mode}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        <Radio value={0} label={t('passing.manual')} />
        <Radio value={1} label={t('passing.daily')} />
      </RadioGroup>
      {(status !== 'finished' || practice) && <PausedNotice gameId={gameId} />}
      {mode === 1 && (
        <Form form={form} onSubmit={({ hour }) => save.run({ gameId, body: { passesDaily: 1, hour } })}>
          <SelectField name="hour" label={t('schedule.hour')} help={t('schedule.help')} options={hourChoices} />
          <div className="row end">
            <SubmitButton text={t('validate')} requireValid />
          </div>
        </Form>
      )}
    </Card>
  );
}
