import { DuplicateIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { newGameForm, type Game } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { TextField } from '@shared/ui/form/text-field';
import { Card } from '@shared/ui/kit/card';
import { roomPath } from '../games/use-own-games';

const naming = newGameForm.pick({ name: true });

export function DuplicateCard({ game }: { game: Game }): ReactElement {
  const { t } = useTranslation('setup');
  const navigate = useNavigate();
  const form = useZodForm(naming, { name: t('duplicate.copyOf', { name: game.name }) });
  const duplicate = useAction('POST /v1/games/:gameId/duplicate', { onSuccess: ({ id }) => navigate(roomPath(id)) });
  return (
    <Card title={t('duplicate.title')} subtitle={t('duplicate.help')} icon={<DuplicateIcon />}>
      <Form form={form} onSubmit={(body) => duplicate.run({ gameId: game.id, body })}>
        <TextField name="name" label={t('duplicate.name')} />
        <div className="row end">
          <SubmitButton intent="none" text={t('duplicate.action')} />
        </div>
      </Form>
    </Card>
  );
}
