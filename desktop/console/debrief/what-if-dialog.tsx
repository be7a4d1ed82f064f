import { HTMLSelect } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import { Loaded } from '@shared/ui/kit/loaded';
import { Modal } from '@shared/ui/kit/modal';
import { QuarterSelect } from '../dashboard/quarter-select';
import type { Cast } from './cast';
import { WhatIfBench } from './what-if-bench';
import './what-if.css';

export interface Subject {
  companyId: number;
  quarter: number;
}

interface WhatIfDialogProps {
  cast: Cast;
  first: Subject;
  onClose: () => void;
}

export function WhatIfDialog({ cast, first, onClose }: WhatIfDialogProps): ReactElement {
  const { t } = useTranslation('debrief');
  const [asked, setAsked] = useState(first);
  const { companyId } = asked;
  const values = cast.companies.find(({ id }) => id === companyId)?.values ?? [];
  const quarters = values.flatMap((value, index) => (value === null ? [] : index + 1));
  const quarter = quarters.includes(asked.quarter) ? asked.quarter : values.length;
  const asPlayed = useApi(
    'POST /v1/what_if/company/:companyId',
    { companyId, body: { quarter, values: {} } },
    { refreshOn: ['results'] },
  );
  return (
    <Modal size="full" title={t('whatIf.title')} onClose={onClose}>
      <div className="row">
        <HTMLSelect
          aria-label={t('common:company')}
          className="what-if-company"
          iconName="caret-down"
          options={cast.companies.map(({ id, label }) => ({ value: id, label }))}
          value={companyId}
          onChange={(event) => setAsked({ companyId: Number(event.target.value), quarter })}
        />
        <QuarterSelect quarters={quarters} value={quarter} onChange={(quarter) => setAsked({ companyId, quarter })} />
        <p className="muted">{t('whatIf.help')}</p>
      </div>
      <Loaded query={asPlayed}>
        {(asPlayed) => <WhatIfBench key={`${companyId} ${quarter}`} {...{ cast, companyId, quarter, asPlayed }} />}
      </Loaded>
    </Modal>
  );
}
