import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { pillars } from '@shared/domain/decision-fields';
import { meanOf } from '@shared/domain/mean';
import { useFormat } from '@shared/ui/numbers/use-format';
import { PillarIcon } from '@shared/ui/theme/pillar-icon';
import { Bar } from './bar';
import type { ShownCompany } from './cast';
import { CompanyTableSlide, type SlideColumn } from './company-table-slide';

export function ScoresSlide({ companies }: { companies: ShownCompany[] }): ReactElement {
  const { t } = useTranslation(['debrief', 'metrics']);
  const format = useFormat();
  const columns = pillars.map((pillar): SlideColumn => {
    const scoreOf = ({ scores }: ShownCompany): number => scores[`${pillar}Score`];
    const gauge = (score: number): ReactElement => (
      <span className="slide-score" data-tone={pillar}>
        <b>{format.number(score)}</b>
        <Bar share={score / 100} />
      </span>
    );
    return {
      id: pillar,
      header: (
        <span className="slide-pillar" data-tone={pillar}>
          <PillarIcon pillar={pillar} /> {t(`common:groups.${pillar}`)}
        </span>
      ),
      cell: (company) => gauge(scoreOf(company)),
      footer: gauge(meanOf(companies, scoreOf)),
    };
  });
  columns.push({
    id: 'overall',
    header: t('metrics:overallScore.label'),
    numeric: true,
    cell: ({ scores }) => <b>{format.quantity(scores.overallScore, 'score')}</b>,
    footer: format.quantity(
      meanOf(companies, ({ scores }) => scores.overallScore),
      'score',
    ),
  });
  return <CompanyTableSlide title={t('scores')} companies={companies} columns={columns} />;
}
