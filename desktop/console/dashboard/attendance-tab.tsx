import type { KeyboardEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { AttendanceSheet } from '@shared/api/schemas/dashboard';
import type { Game } from '@shared/api/schemas/game';
import type { RegisterState } from '@shared/domain/marks';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { DataTable } from '@shared/ui/kit/data-table';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Loaded } from '@shared/ui/kit/loaded';
import type { Column } from '@shared/ui/kit/table-rows';
import { TableActions } from './table-actions';

type Player = AttendanceSheet['players'][number];

const signs = {
  present: 'M3 8.5 6.5 12 13 4.5',
  absent: 'M4 4l8 8M12 4l-8 8',
  excused: 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11',
  notPlaying: 'M4 8h8',
  awaited: 'M3 8h0M8 8h0M13 8h0',
};

const StateSign = ({ state }: { state: keyof typeof signs }): ReactElement => (
  <svg className="attendance-sign" data-state={state} viewBox="0 0 16 16" aria-hidden>
    <path d={signs[state]} />
  </svg>
);

/** Tab goes from player to player and the arrows along the quarters, or forty quarters would be forty stops. */
function moveAlongRow({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const cell = currentTarget.closest('td');
  const forward = (key === 'ArrowRight') === (document.dir !== 'rtl');
  (forward ? cell?.nextElementSibling : cell?.previousElementSibling)?.querySelector('button')?.focus();
}

export function AttendanceTab({ game: { id: gameId, name, closedQuarters } }: { game: Game }): ReactElement {
  const { t } = useTranslation(['dashboard', 'marks']);
  const sheet = useApi('GET /v1/attendance/game/:gameId', { gameId }, { refreshOn: ['room', 'results'] });
  const correct = useAction('PUT /v1/games/:gameId/marks/:userId/attendance', {
    refresh: false,
    onSuccess: () => sheet.refetch(),
  });

  /** As in the workbook: 1 and 0 add up, and the other states are words. */
  const cellOf = (state?: RegisterState): string | number =>
    state === 'present' ? 1 : state === 'absent' ? 0 : t(`marks:attendance.${state}`);

  const quarterColumn = (quarter: number, index: number): Column<Player> => ({
    id: `quarter-${quarter}`,
    header: t('shortQuarter', { quarter }),
    value: ({ states }) => cellOf(states[index]),
    cell({ id: userId, displayName, states }) {
      const state = states[index] ?? 'absent';
      // Nobody has missed a quarter that is still open.
      const shown = state === 'absent' && quarter > closedQuarters ? 'awaited' : state;
      const attendance = state === 'present' ? 'absent' : 'present';
      return (
        <button
          type="button"
          role="checkbox"
          className="attendance-mark"
          aria-checked={state === 'present'}
          aria-label={t('attendance.mark', { name: displayName, quarter })}
          title={t(`marks:attendance.${shown}`)}
          tabIndex={index === 0 ? 0 : -1}
          onKeyDown={moveAlongRow}
          onClick={() => void correct.run({ gameId, userId, body: { quarter, attendance } })}
        >
          <StateSign state={shown} />
        </button>
      );
    },
  });

  function table({ quarters, players }: AttendanceSheet): ReactElement {
    const columns: Column<Player>[] = [
      { id: 'name', header: t('common:roleNames.ROLE_USER'), value: ({ displayName }) => displayName },
      { id: 'username', header: t('common:username'), value: ({ username }) => username },
      { id: 'company', header: t('common:company'), value: ({ companyName }) => companyName },
      {
        id: 'total',
        header: t('attendance.total'),
        numeric: true,
        value: ({ present }) => present.filter(Boolean).length,
      },
      ...quarters.map(quarterColumn),
    ];
    return (
      <DataTable
        label={t('tabs.attendance')}
        rows={players}
        rowKey={({ id }) => id}
        columns={columns}
        initialSort={{ id: 'name' }}
        searchable
        toolbar={<TableActions name={`${name} - ${t('tabs.attendance')}`} columns={columns} rows={players} />}
        empty={<EmptyState title={t('noPlayers.title')} description={t('noPlayers.text')} />}
      />
    );
  }

  return (
    <Card className="dashboard-sheet dashboard-attendance" title={t('tabs.attendance')} subtitle={t('attendance.help')}>
      <Loaded query={sheet}>{table}</Loaded>
      <p className="row small muted">
        {(Object.keys(signs) as (keyof typeof signs)[]).map((state) => (
          <span key={state} className="row tight">
            <StateSign state={state} />
            {t(`marks:attendance.${state}`)}
          </span>
        ))}
      </p>
    </Card>
  );
}
