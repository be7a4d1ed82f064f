import { Button, Checkbox, SegmentedControl, Switch } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { markParts, markScales, pointsAtStake, weightLimits } from '@shared/domain/marks';
import type { MarkScheme, PartScores } from '@shared/domain/marks';
import { quartersUpTo } from '@shared/domain/quarter-numbers';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { useMarkText } from '@shared/ui/marks/mark-text';
import { NumberField } from '@shared/ui/numbers/number-field';
import type { Tone } from '@shared/ui/theme/pillar-icon';

const tones: Record<keyof PartScores, Tone> = {
  value: 'accent',
  peopleScore: 'people',
  profitScore: 'profit',
  planetScore: 'planet',
  forecastAccuracy: 'warn',
  attendance: 'accent',
};

/** Nothing changes until it is saved, since players may be looking at their marks. */
export function FormulaCard({ game, saved }: { game: GameSummary; saved: MarkScheme }): ReactElement {
  const { t } = useTranslation('marks');
  const write = useMarkText();
  const [changes, setChanges] = useState<Partial<MarkScheme>>();
  const [typed, setTyped] = useState<Partial<PartScores>>({});
  const save = useAction('PUT /v1/games/:gameId/marks', { success: t('common:saved') });

  const scheme = { ...saved, ...changes };
  const { weights, excludedQuarters: excluded } = scheme;
  const change = (more: Partial<MarkScheme>): void => setChanges({ ...changes, ...more });
  const points = pointsAtStake(scheme);
  const weighed = markParts.filter((part) => weights[part] > 0);
  const isValid = weighed.length > 0 && !Object.values(typed).includes(null);
  const isChanged = JSON.stringify(scheme) !== JSON.stringify(saved);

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
              value={typed[part] === null ? null : weights[part]}
              onChange={(weight) => {
                setTyped({ ...typed, [part]: weight });
                if (weight !== null) change({ weights: { ...weights, [part]: weight } });
              }}
            />
          </div>
        ))}
      </div>
      <p className="marks-formula" aria-live="polite">
        {weighed.length === 0 ? <span className="bad">{t('needsWeight')}</span> : <b>{t('mark')} =</b>}
        {weighed.map((part, index) => (
          <span key={part} data-tone={tones[part]}>
            {index > 0 && '+ '}
            <mark>{t('term', { points: write(points[part]), part: t(`parts.${part}`) })}</mark>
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
        <Button
          intent={isChanged ? 'primary' : 'none'}
          text={t('apply')}
          disabled={!isChanged || !isValid}
          loading={save.pending}
          onClick={() => void save.run({ gameId: game.id, body: { ...changes } })}
        />
      </div>
    </Card>
  );
}
