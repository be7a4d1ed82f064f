import { LightningIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedEvent } from '@shared/api/endpoints/catalogue';
import { eventForm } from '@shared/api/schemas/catalogue-forms';
import { eventTargets, impactLimits } from '@shared/domain/settings';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Form, useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { TextAreaField } from '@shared/ui/form/text-area-field';
import { TextField } from '@shared/ui/form/text-field';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { useFormat } from '@shared/ui/numbers/use-format';
import { useEffectText } from '../game-settings/use-effect-text';
import { DecimalField } from './decimal-field';
import { EditorButtons } from './editor-buttons';
import { keepWording } from './keep-wording';
import { RecordList, type EditorProps } from './record-list';

function EventEditor({ record, onClose }: EditorProps<ListedEvent>): ReactElement {
  const { t } = useTranslation(['office', 'catalogue']);
  const { nameOf, descriptionOf } = useCatalogueText();
  const shown = record && { name: nameOf('events', record), description: descriptionOf('events', record) };
  const form = useZodForm(eventForm, { name: '', target: 'demand', impact: 10, ...record, ...shown });
  const saved = { success: t('common:saved'), onSuccess: onClose };
  const create = useAction('POST /v1/events', saved);
  const update = useAction('PUT /v1/events/:eventId', saved);
  return (
    <Form
      form={form}
      onSubmit={(body) =>
        record && shown ? update.run({ eventId: record.id, body: keepWording(body, shown) }) : create.run({ body })
      }
    >
      <TextField name="name" label={t('common:name')} dir="auto" />
      <TextAreaField name="description" label={t('common:description')} optional />
      <SelectField
        name="target"
        label={t('events.target')}
        disabled={record?.builtIn}
        options={eventTargets.map((value) => ({ value, label: t(`catalogue:targets.${value}`) }))}
      />
      <DecimalField
        name="impact"
        label={t('events.impact')}
        help={t('events.impactHelp')}
        unit="percent"
        limits={{ ...impactLimits, decimals: 1 }}
      />
      <TextField name="eventDate" type="date" label={t('common:date')} help={t('events.dateHelp')} optional />
      <EditorButtons onClose={onClose} />
    </Form>
  );
}

export function EventsPage(): ReactElement {
  const { t } = useTranslation('office');
  const { nameOf, descriptionOf } = useCatalogueText();
  const effectText = useEffectText();
  const format = useFormat();
  const remove = useAction('DELETE /v1/events/:eventId', { success: t('common:deleted') });
  return (
    <RecordList
      kind="events"
      icon={<LightningIcon />}
      records={useApi('GET /v1/events')}
      nameOf={(event) => nameOf('events', event)}
      detailOf={(event) => descriptionOf('events', event)}
      columns={[
        { id: 'impact', header: t('events.impact'), value: effectText },
        {
          id: 'date',
          header: t('common:date'),
          value: ({ eventDate }) => eventDate ?? '',
          // Without a time, a day is read as UTC and may show as the day before.
          cell: ({ eventDate }) => eventDate && format.date(`${eventDate}T12:00`),
        },
      ]}
      Editor={EventEditor}
      isPermanent={({ builtIn }) => builtIn}
      onDelete={({ id }) => remove.run({ eventId: id })}
    />
  );
}
