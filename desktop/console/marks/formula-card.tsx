import { Button, Checkbox, SegmentedControl, Switch } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { markDecimals, markParts, markScales, pointsAtStake, weightLimits } from '@shared/domain/marks';
import type { MarkScheme, PartScores } from '@shared/domain/marks';
import { quartersUpTo } from '@shared/domain/rounds';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { NumberField } from '@shared/ui/numbers/number-field';
import { useFormat } from '@shared/ui/numbers/use-format';
import type { Tone } from '@shared/ui/theme/pillar-icon';
import type { FormulaDraft } from './use-formula-draft';

const tones: Record<keyof PartScores, Tone> = {
  value: 'accent',
  peopleScore: 'people',
  profitScore: 'profit',
  planetScore: 'planet',
  forecastAccuracy: 'warn',
  attendance: 'accent',
};

export function FormulaCard({ game, draft }: { game: GameSummary; draft: FormulaDraft }): ReactElement {
  const { t } = useTranslation('marks');
  const format = useFormat();
  const save = useAction('PUT /v1/games/:gameId/marks', { success: t('common:saved') });

  const { scheme, changes, isChanged, isValid, change } = draft;
  const excluded = scheme.excludedQuarters;
  const points = pointsAtStake(scheme);
  const weighed = markParts.filter((part) => scheme.weights[part] > 0);

  return (
    <Card
      title={t('formula')}
      subtitle={t('formulaHelp')}
      action={
        <SegmentedControl
          value={String(scheme.scale)}
          options={markScales.map((scale) => ({ value: String(scale), label: t('outOf', { scale }) }))}
          onValueChange={(value) => change({ scale: Number(value) as MarkScheme['scale'] })}
        />
      }
    >
      <div className="marks-weights" role="group" aria-label={t('weight')}>
        {markParts.map((part) => (
          <div key={part} data-tone={tones[part]}>
            <NumberField
              label={t(`parts.${part}`)}
              limits={weightLimits}
              value={draft.weights[part]}
              onChange={(weight) => draft.weigh(part, weight)}
            />
          </div>
        ))}
      </div>
      <p className="marks-formula" aria-live="polite">
        {weighed.length === 0 ? <span className="bad">{t('needsWeight')}</span> : <b>{t('mark')} =</b>}
        {weighed.map((part, index) => (
          <span key={part} data-tone={tones[part]}>
            {index > 0 && '+ '}
            <mark>{t('term', { points: format.number(points[part], markDecimals), part: t(`parts.${part}`) })}</mark>
          </span>
        ))}
      </p>
      <div className="row marks-quarters" role="group" aria-label={t('countedQuarters')}>
        <b>{t('countedQuarters')}</b>
        {game.closedQuarters === 0 && <span className="muted">{t('unmarked')}</span>}
        {quartersUpTo(game.closedQuarters).map((number) => (
          <Checkbox
            key={number}
            label={String(number)}
            aria-label={t('common:quarterNumber', { number })}
            checked={!excluded.includes(number)}
            onChange={({ target }) =>
              change({
                excludedQuarters: target.checked ? excluded.filter((one) => one !== number) : [...excluded, number],
              })
            }
          />
        ))}
      </div>
      <div className="row spread">
        <Switch
          label={t('countsGrants')}
          checked={scheme.countsGrants}
          onChange={({ target }) => change({ countsGrants: target.checked })}
        />
        {isChanged && (
          <p className="muted small" role="status">
            {t('notApplied')}
          </p>
        )}
        <Button
          intent={isChanged ? 'primary' : 'none'}
          text={t('apply')}
          disabled={!isChanged || !isValid}
          loading={save.pending}
          onClick={() => void save.run({ gameId: game.id, body: changes })}
        />
      </div>
    </Card>
  );
}
