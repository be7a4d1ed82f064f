import type { Notification } from '@shared/api/schemas/notification';
import { translations } from '../language/language';

export const subjectsFor = (notifications: Notification[]): string[] =>
  notifications.some(({ details }) => details.eventKey) ? ['notifications', 'catalogue'] : ['notifications'];

/** Its subjects must have been loaded. */
export function notificationText({ kind, details }: Notification): string {
  const event = details.eventKey ? translations.t(`catalogue:events.${details.eventKey}.name`) : details.event;
  return translations.t(`notifications:${kind}`, { replace: { ...details, event } });
}
