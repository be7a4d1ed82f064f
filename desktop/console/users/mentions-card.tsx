import { Button, InputGroup } from '@blueprintjs/core';
import { EraserIcon } from '@blueprintjs/icons';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { mentionLengths, type Mention } from '@shared/api/endpoints/users';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';

function MentionRow({ gameId, game, digest, kind, text, people }: Mention): ReactElement {
  const { t } = useTranslation('users');
  const id = useId();
  const [typed, setTyped] = useState(text);
  const judge = useAction('PUT /v1/games/:gameId/mentions/:digest');
  const reworded = typed === text ? undefined : typed;
  return (
    <li>
      <label htmlFor={id} className="muted small">
        <bdi>{game}</bdi> · {t(`mentions.kinds.${kind}`)} · <bdi>{people.join(', ')}</bdi>
      </label>
      <div className="row tight nowrap">
        <InputGroup id={id} fill dir="auto" maxLength={mentionLengths[kind]} value={typed} onValueChange={setTyped} />
        <Button
          className="mention-action"
          intent={reworded ? 'primary' : 'none'}
          text={reworded === undefined ? t('mentions.keep') : t('common:save')}
          disabled={typed.trim() === ''}
          loading={judge.pending}
          onClick={() => void judge.run({ gameId, digest, body: { text: reworded } })}
        />
      </div>
    </li>
  );
}

export function MentionsCard(): ReactElement | null {
  const { t } = useTranslation('users');
  const mentions = useApi('GET /v1/mentions', {}, { refreshOn: ['game'] }).data ?? [];
  if (mentions.length === 0) return null;
  return (
    <Card title={t('mentions.title')} tone="warn" icon={<EraserIcon />}>
      <p>{t('mentions.help')}</p>
      <ul className="stack tight plain-list">
        {mentions.map((mention) => (
          <MentionRow key={mention.digest} {...mention} />
        ))}
      </ul>
    </Card>
  );
}
