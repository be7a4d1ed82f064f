import { Button, Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Clash, ImportedGame } from '@shared/api/endpoints/game-files';
import { DataTable } from '@shared/ui/kit/data-table';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Modal } from '@shared/ui/kit/modal';
import { roomPath } from '../games/use-own-games';

interface OutcomeProps {
  game: ImportedGame;
  /** It came from a kept copy, so its players had their accounts here all along. */
  isKept: boolean;
  onClose: () => void;
}

export function ImportOutcome({ game, isKept, onClose }: OutcomeProps): ReactElement {
  const { t } = useTranslation(['game-files', 'setup']);
  const subjectOf = ({ kind, person }: Clash): ReactElement => (
    <>
      {t(kind === 'event' ? 'event' : `common:${kind}`)}
      {person && (
        <div className="muted small">
          <bdi>{person}</bdi>
        </div>
      )}
    </>
  );
  const outcomeOf = ({ kind, becomes }: Clash): ReactElement | string =>
    becomes === null ? (
      t(kind === 'email' ? 'leftOut' : 'thisGameOnly')
    ) : (
      <strong>
        <bdi>{becomes}</bdi>
      </strong>
    );
  const footer = (
    <>
      <Button text={t('common:close')} onClick={onClose} />
      <LinkButton to={roomPath(game.id)} intent="primary" text={t('setup:openRoom')} />
    </>
  );
  return (
    <Modal title={t('imported', { name: game.name })} onClose={onClose} footer={footer}>
      {!isKept && <p>{t('newAccounts', { number: game.newAccounts })}</p>}
      <p>{t('signIn')}</p>
      {game.paused && <p>{t('paused')}</p>}
      {game.clashes.some(({ kind }) => kind === 'username') && (
        <Callout icon={null} intent="warning">
          {t('renamed')}
        </Callout>
      )}
      {game.clashes.length > 0 && (
        <DataTable
          label={t('taken')}
          rows={game.clashes}
          rowKey={({ kind, name }) => `${kind} ${name}`}
          pageSize="all"
          columns={[
            { id: 'kind', header: t('taken'), cell: subjectOf },
            { id: 'name', header: t(isKept ? 'kept.inCopy' : 'inFile'), cell: ({ name }) => <bdi>{name}</bdi> },
            { id: 'becomes', header: t('after'), cell: outcomeOf },
          ]}
        />
      )}
    </Modal>
  );
}
