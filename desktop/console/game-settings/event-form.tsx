import { LightningIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { wholeNumber } from '@shared/api/schemas/basics';
import type { Game } from '@shared/api/schemas/game';
import { limits } from '@shared/domain/limits';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { Card } from '@shared/ui/kit/card';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { numberChoices } from './game-fields';
import { useEffectText } from './use-effect-text';

const quarters = wholeNumber(1, limits.quarters);
const eventForm = z.object({
  event: z.number('required'),
  firstQuarter: quarters,
  frequency: quarters,
  announced: z.boolean(),
});

export function EventForm({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation('setup');
  const { nameOf, descriptionOf } = useCatalogueText();
  const effectText = useEffectText();
  const always = game.eventGames.filter(({ quarter }) => quarter === null).map(({ event }) => event.id);
  const events = (useApi('GET /v1/events').data ?? []).filter(({ id }) => !always.includes(id));
  const form = useZodForm(eventForm, { firstQuarter: game.currentQuarter, frequency: 1, announced: true });
  const [eventId, firstQuarter] = useWatch({ control: form.control, name: ['event', 'firstQuarter'] });
  const chosen = events.find(({ id }) => id === eventId);
  const lastQuarter = game.quarterCount ?? limits.quarters;
  const associate = useAction('POST /v1/event_games', { success: t('events.associated') });
  return (
    <Card title={t('events.add')} icon={<LightningIcon />} tone="warn">
      <Form form={form} onSubmit={(values) => associate.run({ body: { ...values, game: game.id } })}>
        <SelectField
          name="event"
          label={t('events.event')}
          help={chosen && descriptionOf('events', chosen)}
          options={events.map((event) => ({
            value: event.id,
            label: `${nameOf('events', event)} · ${effectText(event)}`,
          }))}
        />
        <SelectField
          name="firstQuarter"
          label={t('events.from')}
          options={numberChoices(game.currentQuarter, lastQuarter)}
        />
        <SelectField
          name="frequency"
          label={t('events.frequency')}
          help={t('events.frequencyHelp')}
          options={numberChoices(1, lastQuarter - firstQuarter + 1)}
        />
        <SelectField
          name="announced"
          label={t('events.privacy')}
          options={[
            { value: true, label: t('events.public') },
            { value: false, label: t('events.private') },
          ]}
        />
        <SubmitButton text={t('events.associate')} />
      </Form>
    </Card>
  );
}
