import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { criteriaForm, type Criterion } from '@shared/api/endpoints/game-management';
import type { GameSummary } from '@shared/api/schemas/game';
import { criterionLimits, criterionNames } from '@shared/domain/settings';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Form, useZodForm } from '@shared/ui/form/form';
import { Loaded } from '@shared/ui/kit/loaded';
import { DecimalField } from '../catalogue/decimal-field';
import { EditorButtons } from '../catalogue/editor-buttons';
import './game-management.css';

const firstScore = criterionNames.indexOf('people');
const groups = { market: criterionNames.slice(0, firstScore), score: criterionNames.slice(firstScore) };
const limits = { ...criterionLimits, decimals: 2 };

interface CriteriaEditorProps {
  game: GameSummary;
  onClose: () => void;
}

function CriteriaForm({ game, criteria, onClose }: CriteriaEditorProps & { criteria: Criterion[] }): ReactElement {
  const { t } = useTranslation(['office', 'catalogue', 'setup']);
  const form = useZodForm(
    criteriaForm,
    Object.fromEntries(criteria.map(({ name, coefficient }) => [name, coefficient])),
  );
  const save = useAction('PUT /v1/criteria/game/:gameId', { success: t('setup:updated'), onSuccess: onClose });
  return (
    <Form form={form} onSubmit={(fields) => save.run({ gameId: game.id, body: { gameId: game.id, fields } })}>
      <div>
        <p>{t('criteria.belong', { game: game.name })}</p>
        <p className="muted small">{t('criteria.help', criterionLimits)}</p>
      </div>
      {Object.entries(groups).map(([group, names]) => (
        <fieldset key={group} className="management-group">
          <legend>{t(`criteria.${group}`)}</legend>
          <div className="grid narrow fill">
            {names.map((name) => (
              <DecimalField key={name} name={name} label={t(`catalogue:criteria.${name}`)} limits={limits} />
            ))}
          </div>
        </fieldset>
      ))}
      <EditorButtons onClose={onClose} text={t('criteria.update')} requireValid />
    </Form>
  );
}

export function CriteriaEditor(props: CriteriaEditorProps): ReactElement {
  const criteria = useApi('GET /v1/criterias', { query: { game: props.game.id } });
  // A form reads its values once, so it starts again if what was cached turns out to be old.
  return (
    <Loaded query={criteria}>{(list) => <CriteriaForm key={JSON.stringify(list)} {...props} criteria={list} />}</Loaded>
  );
}
