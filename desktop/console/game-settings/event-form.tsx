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
  nbTrimestre: quarters,
  frequency: quarters,
  privacy: z.boolean(),
});

export function EventForm({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation('setup');
  const { nameOf, descriptionOf } = useCatalogueText();
  const effectText = useEffectText();
  const always = game.eventGames.filter(({ nbTour }) => nbTour === null).map(({ event }) => event.id);
  const events = (useApi('GET /v1/events').data ?? []).filter(({ id }) => !always.includes(id));
  const form = useZodForm(eventForm, { nbTrimestre: game.currentTrimestre, frequency: 1, privacy: true });
  const [eventId, firstQuarter] = useWatch({ control: form.control, name: ['event', 'nbTrimestre'] });
  const chosen = events.find(({ id }) => id === eventId);
  const lastQuarter = game.nbTurns ?? limits.quarters;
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
          name="nbTrimestre"
          label={t('events.from')}
          options={numberChoices(game.currentTrimestre, lastQuarter)}
        />
        <SelectField
          name="frequency"
          label={t('events.frequency')}
          help={t('events.frequencyHelp')}
          options={numberChoices(1, lastQuarter - firstQuarter + 1)}
        />
        <SelectField
          name="privacy"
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
