import { CogIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { wholeNumber } from '@shared/api/schemas/basics';
import { level, newGameForm, type Game } from '@shared/api/schemas/game';
import { limits } from '@shared/domain/limits';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { SwitchField } from '@shared/ui/form/switch-field';
import { TextAreaField } from '@shared/ui/form/text-area-field';
import { TextField } from '@shared/ui/form/text-field';
import { Card } from '@shared/ui/kit/card';
import { LanguageField, LevelField, ProductField, QuartersField } from './game-fields';

const information = newGameForm.extend({ quarterCount: wholeNumber(1, limits.quarters), level });

export function InformationCard({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation('setup');
  const { id: gameId, name, description, level, language, product } = game;
  const started = game.status !== 'waiting';
  const form = useZodForm(information, {
    name,
    description,
    level,
    language,
    private: game.private,
    showsEstimate: game.showsEstimate,
    product: product.id,
    quarterCount: game.quarterCount ?? undefined,
  });
  const save = useAction('PUT /v1/game/:gameId', { success: t('updated') });
  return (
    <Card title={t('information')} icon={<CogIcon />}>
      <Form form={form} onSubmit={(body) => save.run({ gameId, body })}>
        <div className="grid settings-fields">
          <TextField name="name" label={t('fields.name')} />
          <LanguageField />
          <ProductField current={product} disabled={started} />
          <LevelField min={started ? level : 1} max={game.maxLevel} />
          <QuartersField min={game.currentQuarter} />
          <TextAreaField name="description" label={t('common:description')} optional />
        </div>
        <SwitchField name="showsEstimate" label={t('fields.showsEstimate')} help={t('fields.showsEstimateHelp')} />
        <div className="row spread">
          <SwitchField name="private" label={t('fields.private')} />
          <SubmitButton text={t('validate')} requireValid />
        </div>
      </Form>
    </Card>
  );
}
