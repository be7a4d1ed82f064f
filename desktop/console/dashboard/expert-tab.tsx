import { Button, Switch } from '@blueprintjs/core';
import { ClipboardIcon, FilterListIcon } from '@blueprintjs/icons';
import { Clipboard, Regions, type Region } from '@blueprintjs/table';
import { useMemo, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { expertPageSize, type ExpertColumnId } from '@shared/api/schemas/dashboard';
import type { Company, Game } from '@shared/api/schemas/game';
import type { ResultRecord } from '@shared/api/schemas/result';
import { delimited } from '@shared/i18n/csv';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { DataTable } from '@shared/ui/kit/data-table';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Loaded } from '@shared/ui/kit/loaded';
import { matchesSearch } from '@shared/ui/kit/matches-search';
import { Pager } from '@shared/ui/kit/pager';
import { showFailure, showSuccess } from '@shared/ui/kit/toasts';
import { ExportButton } from '../exports/export-button';
import { ExpertFilters, type ExpertView } from './expert-filters';
import { ExpertGrid } from './expert-grid';
import { useExpertColumns } from './use-expert-columns';
import { useDecimalMark, useSaveTable } from './use-save-table';

const firstView: ExpertView = { allQuarters: false, search: '', sort: 'rank', order: 'asc' };

function companiesNamed({ companies }: Game, search: string): string | undefined {
  if (!search.trim()) return undefined;
  const namesIn = ({ name, players }: Company) => [
    name,
    ...players.flatMap((user) => [user.displayName, user.username]),
  ];
  return companies
    .filter((company) => namesIn(company).some((name) => matchesSearch(name, search)))
    .map(({ id }) => id)
    .join();
}

export function ExpertTab({ game, quarter }: { game: Game; quarter: number }): ReactElement {
  const { t } = useTranslation('dashboard');
  const decimalMark = useDecimalMark();
  const saveTable = useSaveTable();
  const columns = useExpertColumns(game.companies);
  const [view, setView] = useState(firstView);
  // In a narrow window the grid's frozen columns would leave no room for the figures.
  const [plain, setPlain] = useState(innerWidth < 600);
  const { allQuarters, search, ...filters } = view;
  const query = { ...filters, quarter: allQuarters ? undefined : quarter, companies: companiesNamed(game, search) };
  // Another filter, order or quarter starts again from the first page.
  const asked = JSON.stringify(query);
  const [paging, setPaging] = useState({ asked, page: 0, size: expertPageSize });
  const page = paging.asked === asked ? paging.page : 0;
  const table = useApi(
    'GET /v1/gamesresults/:gameId',
    { gameId: game.id, query: { ...query, page: page + 1, pageSize: paging.size } },
    { refreshOn: ['results'], keepPrevious: true, enabled: quarter > 0 },
  );
  const rows = useMemo(() => (table.data?.slice(1) ?? []) as ResultRecord[], [table.data]);
  const [selected, setSelected] = useState({ rows, regions: [] as Region[] });
  const selection = selected.rows === rows ? selected.regions : [];
  const everyPage = useAction('GET /v1/gamesresults/:gameId', {
    refresh: false,
    onSuccess: ([, ...matching]) => saveTable(game.name, columns, matching),
  });
  if (quarter === 0) return <EmptyState title={t('noResults.title')} description={t('noResults.text')} />;

  const change = (changes: Partial<ExpertView>): void => setView({ ...view, ...changes });
  const sortBy = (sort: ExpertColumnId): void =>
    change({ sort, order: sort === view.sort && view.order === 'asc' ? 'desc' : 'asc' });

  function copied(rowIndex: number, columnIndex: number): string {
    const row = rows[rowIndex];
    return delimited([[(row && columns[columnIndex]?.value(row)) ?? null]], '\t', decimalMark);
  }

  function copy(): void {
    const cells = Regions.enumerateUniqueCells(
      selection.length > 0 ? selection : [Regions.table()],
      rows.length,
      columns.length,
    );
    const lines = Regions.sparseMapCells(cells, copied) ?? [];
    Clipboard.copyCells(selection.length > 0 ? lines : [columns.map(({ header }) => header), ...lines]).then(
      () => showSuccess(t('expert.copied')),
      () => showFailure(t('expert.notCopied')),
    );
  }

  return (
    <Card className="dashboard-expert">
      <ExpertFilters columns={columns} view={view} onChange={change} />
      <Loaded query={table}>
        {([{ total }]) => (
          <>
            {rows.length === 0 && <p className="muted centered">{t('common:noResults')}</p>}
            {rows.length > 0 && plain && (
              <DataTable
                label={t('tabs.expert')}
                rows={rows}
                rowKey={({ id }) => id}
                columns={columns.map(({ value: _, ...unsorted }) => unsorted)}
                pageSize="all"
              />
            )}
            {rows.length > 0 && !plain && (
              <ExpertGrid
                {...{ columns, rows, view, selection, copied }}
                onSort={sortBy}
                onSelection={(regions) => setSelected({ rows, regions })}
              />
            )}
            <div className="row spread no-print">
              <div className="row">
                <Button
                  icon={<ClipboardIcon />}
                  text={t(selection.length > 0 ? 'expert.copySelection' : 'expert.copyPage')}
                  disabled={rows.length === 0}
                  onClick={copy}
                />
                <Button
                  icon={<FilterListIcon />}
                  text={t('expert.export')}
                  disabled={total === 0}
                  loading={everyPage.pending}
                  onClick={() => void everyPage.run({ gameId: game.id, query })}
                />
                <ExportButton gameId={game.id} />
                <Switch label={t('expert.plain')} checked={plain} onChange={() => setPlain(!plain)} />
              </div>
              <Pager page={page} size={paging.size} total={total} onChange={(next) => setPaging({ asked, ...next })} />
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
