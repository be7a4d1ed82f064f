import { ChatIcon, EnvelopeIcon, FlagIcon, LightningIcon, NotificationsIcon, TimeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Notification } from '@shared/api/schemas/notification';
import { fetchAgain, queryClient } from '../data/query-client';
import { useAction } from '../data/use-action';
import { queryKeyOf, useApi } from '../data/use-api';
import { Dropdown } from '../kit/dropdown';
import { showNotice } from '../kit/toasts';
import { translations } from '../language/language';
import { usePush } from '../live/pushes';
import { useFormat } from '../numbers/use-format';
import { currentGame, enterGame } from '../session/current-game';
import { landingPaths, useMode } from '../session/mode';
import { isFromCoachOf, notificationText, subjectsFor } from './notification-text';

const icons: Partial<Record<Notification['kind'], ReactElement>> = {
  invitation: <EnvelopeIcon />,
  'quarter-passed': <FlagIcon />,
  deadline: <TimeIcon />,
  event: <LightningIcon />,
  message: <ChatIcon />,
};

function playerPathFor({ kind, details }: Notification): string {
  if (kind === 'marks-published') return '/app/user/take-home';
  const isResult = kind === 'quarter-passed' || kind === 'event';
  return isResult ? `/app/user/report?quarter=${details.quarter}` : landingPaths.game;
}

const queryKey = queryKeyOf('GET /v1/notifications');

function changeList(change: (list: Notification[]) => Notification[]): void {
  // An answer already on its way may have been read before this change.
  if (queryClient.isFetching({ queryKey })) fetchAgain({ queryKey });
  queryClient.setQueryData<Notification[]>(queryKey, (list = []) => change(list));
}

function receive(notification: Notification): void {
  changeList((list) => [notification, ...list.filter(({ id }) => id !== notification.id)]);
  // These two withdraw the news of the quarters that they erase.
  if (notification.kind === 'restarted' || notification.kind === 'quarter-reopened') fetchAgain({ queryKey });
  // The end of a quarter and its events have a screen of their own.
  if (notification.kind === 'quarter-passed' || notification.kind === 'event') return;
  if (isFromCoachOf(currentGame(), notification)) return;
  void translations.loadNamespaces(subjectsFor([notification])).then(() => showNotice(notificationText(notification)));
}

function NotificationList({ list, onNavigate }: { list: Notification[]; onNavigate: () => void }): ReactElement {
  const { t } = useTranslation(['shell', 'numbers', ...subjectsFor(list)]);
  const format = useFormat();
  const isPlayer = ['player', 'game'].includes(useMode());
  const pathFor = (notification: Notification): string =>
    isPlayer ? playerPathFor(notification) : `/app/admin/games/${notification.gameId}`;

  // A player is told only of games in which they have a seat.
  function open({ gameId }: Notification): void {
    if (isPlayer && gameId) enterGame(gameId);
    onNavigate();
  }

  if (list.length === 0) return <p className="notifications-empty muted centered">{t('noNotifications')}</p>;
  return (
    <ul className="plain-list">
      {list.map((notification) => (
        <li key={notification.id}>
          <Link
            className="bp6-menu-item"
            to={pathFor(notification)}
            data-read={notification.read}
            onClick={() => open(notification)}
          >
            <span className="icon-badge">{icons[notification.kind] ?? <NotificationsIcon />}</span>
            <span className="grow">
              {notificationText(notification)}
              <time className="muted small" dateTime={notification.date}>
                {format.dateTime(notification.date)}
              </time>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function NotificationMenu(): ReactElement {
  const { t } = useTranslation('shell');
  const list = useApi('GET /v1/notifications').data ?? [];
  const markRead = useAction('POST /v1/notifications/read', {
    refresh: false,
    onSuccess: () => changeList((old) => old.map((one) => ({ ...one, read: true }))),
  });
  const unread = list.filter(({ read }) => !read).length;
  usePush('notification', ({ notification }) => receive(notification));
  const bell = (
    <span className="bell">
      <NotificationsIcon size={18} />
      {unread > 0 && <b>{unread > 9 ? '9+' : unread}</b>}
    </span>
  );
  return (
    <Dropdown
      className="notifications"
      label={unread > 0 ? t('unreadNotifications', { unread }) : t('notifications')}
      button={{ icon: bell }}
      onClose={() => unread > 0 && void markRead.run()}
    >
      {(close) => <NotificationList list={list} onNavigate={close} />}
    </Dropdown>
  );
}
