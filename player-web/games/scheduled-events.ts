import type { TFunction } from 'i18next';
import type { EventGame } from '@shared/api/schemas/catalogue';
import type { EventNews } from '@shared/api/schemas/quarter-story';

/** Each event with the quarter that it strikes in. `t` must have the `lobby` subject. */
export const datedEvents = (events: EventGame[], t: TFunction): (EventNews & { note: string })[] =>
  events.map(({ event, quarter }) => ({
    ...event,
    note: quarter === null ? t('lobby:everyQuarter') : t('common:quarterNumber', { number: quarter }),
  }));
