import { Button } from '@blueprintjs/core';
import { ChatIcon, CrossIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Notification } from '@shared/api/schemas/notification';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { usePush } from '@shared/ui/live/pushes';
import { useCurrentGame } from '@shared/ui/session/current-game';
import { isFromCoachOf, notificationText } from '@shared/ui/shell/notification-text';
import { PinnedNotice } from './pinned-notice';

function Banner({ notification }: { notification: Notification }): ReactElement {
  const { t } = useTranslation('notifications');
  const markRead = useAction('POST /v1/notifications/read');
  const close = (
    <Button variant="minimal" icon={<CrossIcon />} aria-label={t('common:close')} onClick={() => void markRead.run()} />
  );
  // The coach may write in another script than the reader's, so their words get a line of their own.
  const text =
    notification.kind === 'message' ? (
      <>
        <span className="muted small">{t('common:roleNames.ROLE_ADMIN')}</span>
        <bdi>{notification.details.text}</bdi>
      </>
    ) : (
      notificationText(notification)
    );
  return <PinnedNotice tone="warn" icon={<ChatIcon />} text={text} action={close} />;
}

/** The coach's latest word stays until it is read, since the phone may have been locked when it came. */
export function CoachMessage(): ReactElement | null {
  const gameId = useCurrentGame();
  const notifications = useApi('GET /v1/notifications', {}, { staleTime: Infinity }).data ?? [];
  const lastPass = notifications.find((one) => one.kind === 'quarter-passed' && one.gameId === gameId);
  // A pass joins the list only when that is next fetched.
  const [newestAtPass, setNewestAtPass] = useState(0);
  usePush('quarter-passed', (push) => {
    if (push.gameId === gameId) setNewestAtPass(notifications[0]?.id ?? 0);
  });
  // "Ten minutes left" would mislead in the next quarter.
  const isStale = ({ kind, id }: Notification): boolean =>
    kind === 'message' && id <= Math.max(newestAtPass, lastPass?.id ?? 0);
  const latest = notifications.find((one) => !one.read && isFromCoachOf(gameId, one) && !isStale(one));
  return latest ? <Banner notification={latest} /> : null;
}
