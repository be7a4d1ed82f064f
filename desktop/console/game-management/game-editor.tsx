import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { gameType, newGameForm, type GameSummary, type NewGame } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { Form, useZodForm } from '@shared/ui/form/form';
import { SelectField } from '@shared/ui/form/select-field';
import { SwitchField } from '@shared/ui/form/switch-field';
import { TextAreaField } from '@shared/ui/form/text-area-field';
import { TextField } from '@shared/ui/form/text-field';
import { useLanguage } from '@shared/ui/language/language';
import { GameRules } from '@shared/ui/rules/game-rules';
import { useUser } from '@shared/ui/session/sessions';
import { EditorButtons } from '../catalogue/editor-buttons';
import type { EditorProps } from '../catalogue/record-list';
import { LanguageField, LevelField, numberChoices, ProductField, QuartersField } from '../game-settings/game-fields';
import { CoachesField } from './coaches-field';
import './game-management.css';

// Left empty, a new game's currency is its scenario's.
const gameForm = newGameForm
  .extend({ currency: newGameForm.shape.currency.nullable() })
  .refine(({ level = 1, maxLevel = 3 }) => level <= maxLevel, {
    path: ['level'],
    error: 'out-of-range',
  });

const blank = { name: '', quarterCount: null, level: 1, maxLevel: 3, gameType: 'coached' } as const;

const valuesOf = (game: GameSummary): NewGame => ({
  ...game,
  product: game.product.id,
  admins: game.admin.map(({ id }) => id),
});

export function GameEditor({ record, onClose }: EditorProps<GameSummary>): ReactElement {
  const { t } = useTranslation(['office', 'setup']);
  const user = useUser();
  const language = useLanguage();
  const form = useZodForm(
    gameForm,
    record ? valuesOf(record) : { ...blank, private: true, language, admins: [user.id] },
  );
  const maxLevel = useWatch({ control: form.control, name: 'maxLevel' });
  const started = record !== undefined && record.status !== 'waiting';
  const lowestLevel = started ? record.level : 1;
  const saved = { success: t('common:saved'), onSuccess: onClose };
  const create = useAction('POST /v1/game', saved);
  const update = useAction('PUT /v1/game/:gameId', saved);
  const save = (body: NewGame) => (record ? update.run({ gameId: record.id, body }) : create.run({ body }));
  return (
    <Form form={form} onSubmit={({ currency, ...settings }) => save({ ...settings, currency: currency ?? undefined })}>
      <div className="grid">
        <TextField name="name" label={t('setup:fields.name')} dir="auto" />
        <ProductField current={record?.product} disabled={started} />
      </div>
      <TextAreaField name="description" label={t('common:description')} rows={2} optional />
      <div className="grid management-fields">
        <SelectField name="maxLevel" label={t('games.maxLevel')} options={numberChoices(lowestLevel, 3)} />
        <GameRules gameId={record?.id}>
          <LevelField min={lowestLevel} max={maxLevel} />
        </GameRules>
        <QuartersField min={record?.currentQuarter} />
        <TextField
          name="currency"
          label={t('games.currency')}
          help={t('games.currencyHelp')}
          maxLength={3}
          optional={!record}
          verbatim
        />
        <SelectField
          name="gameType"
          label={t('games.gameType')}
          disabled={started}
          options={gameType.options.map((value) => ({ value, label: t(`games.${value}`) }))}
        />
        <LanguageField />
      </div>
      {user.role.name === 'ROLE_SUPER_ADMIN' && <CoachesField />}
      <SwitchField name="private" label={t('setup:fields.private')} />
      <EditorButtons onClose={onClose} requireValid={record !== undefined} />
    </Form>
  );
}
