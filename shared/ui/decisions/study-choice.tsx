import { Radio } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { choicesOf } from '@shared/domain/decision-fields';
import { useFormat } from '../numbers/use-format';
import { useLiveDeciding } from './deciding';
import { SaveStatus } from './save-status';
import './decision-field.css';

export function StudyChoice(): ReactElement {
  const { t } = useTranslation(['decisions', 'fields']);
  const format = useFormat();
  const { workspace, values, editable, edit } = useLiveDeciding();
  const { industry, fields } = workspace.context.rules;
  const prices = [0, ...industry.studyPrices];
  const label = t('fields:marketStudy.label');

  return (
    <div className="decision-field stack tight" data-field="marketStudy" role="radiogroup" aria-label={label}>
      <div className="row spread">
        <b>{label}</b>
        <SaveStatus field="marketStudy" />
      </div>
      <p className="muted small">{t('fields:marketStudy.help')}</p>
      {choicesOf(fields.marketStudy).map((depth) => (
        <Radio
          key={depth}
          className={values.marketStudy === depth ? 'decision-choice chosen' : 'decision-choice'}
          name="marketStudy"
          value={depth}
          checked={values.marketStudy === depth}
          disabled={!editable}
          onChange={() => edit('marketStudy', depth, 0)}
        >
          <span className="grow">
            <span className="row spread">
              <b>{t(`study.${depth}.name`)}</b>
              {format.money(prices[depth] ?? 0)}
            </span>
            <span className="muted small">{t(`study.${depth}.help`)}</span>
          </span>
        </Radio>
      ))}
    </div>
  );
}
