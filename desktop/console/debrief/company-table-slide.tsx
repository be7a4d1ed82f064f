import { ChevronDownIcon, ChevronUpIcon } from '@blueprintjs/icons';
import { useContext, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ToolButton } from '@shared/ui/shell/tool-buttons';
import { CompanyName } from '../dashboard/company-name';
import type { ShownCompany } from './cast';
import { OnPaper } from './deck';
import { Slide } from './slide';
import { useKeys } from './use-keys';

export interface SlideColumn {
  id: string;
  header: ReactNode;
  cell: (company: ShownCompany) => ReactNode;
  /** What stands under the column for the whole class. */
  footer?: ReactNode;
  numeric?: boolean;
}

interface CompanyTableSlideProps {
  title: string;
  companies: ShownCompany[];
  columns: SlideColumn[];
}

const rowsPerPage = 8;

/** A row per company, by rank. The up and down keys page through a large class without leaving the slide; paper gets every page. */
export function CompanyTableSlide(props: CompanyTableSlideProps): ReactElement {
  const [page, setPage] = useState(0);
  const pages = Math.ceil(props.companies.length / rowsPerPage);
  const turn = (by: number) => () => setPage((page + by + pages) % pages);
  useKeys({ ArrowDown: turn(1), ArrowUp: turn(-1) });
  if (!useContext(OnPaper)) return <TablePage {...props} page={page} turn={turn} />;
  return (
    <>
      {Array.from({ length: pages }, (_, each) => (
        <TablePage key={each} {...props} page={each} turn={turn} />
      ))}
    </>
  );
}

interface TablePageProps extends CompanyTableSlideProps {
  page: number;
  turn: (by: number) => () => void;
}

function TablePage({ title, companies, columns, page, turn }: TablePageProps): ReactElement {
  const { t } = useTranslation('debrief');
  const first = page * rowsPerPage;
  const shown = companies.slice(first, first + rowsPerPage);

  const pager = (
    <>
      {t('common:table.range', { first: first + 1, last: first + shown.length, total: companies.length })}
      <ToolButton label={t('common:table.previousPage')} icon={<ChevronUpIcon />} onClick={turn(-1)} />
      <ToolButton label={t('common:table.nextPage')} icon={<ChevronDownIcon />} onClick={turn(1)} />
    </>
  );
  const cells = (content: (column: SlideColumn) => ReactNode, Tag: 'td' | 'th' = 'td') =>
    columns.map((column) => (
      <Tag key={column.id} className={column.numeric ? 'numeric' : undefined}>
        {content(column)}
      </Tag>
    ));
  return (
    <Slide title={title} aside={companies.length > rowsPerPage && pager}>
      <table className="slide-table" aria-label={title}>
        <thead>
          <tr>
            <th>{t('common:company')}</th>
            {cells(({ header }) => header, 'th')}
          </tr>
        </thead>
        <tbody>
          {shown.map((company) => (
            <tr key={company.id}>
              <th scope="row">
                <span className="slide-rank">{company.rank}</span> <CompanyName {...company} />
              </th>
              {cells(({ cell }) => cell(company))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('classMean')}</th>
            {cells(({ footer }) => footer)}
          </tr>
        </tfoot>
      </table>
    </Slide>
  );
}
