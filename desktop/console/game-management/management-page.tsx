import { Button } from '@blueprintjs/core';
import { ApplicationsIcon, ArchiveIcon, SettingsIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { useConfirm, type Question } from '@shared/ui/kit/confirm';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Modal } from '@shared/ui/kit/modal';
import { useMode } from '@shared/ui/session/mode';
import { useUser } from '@shared/ui/session/sessions';
import { RecordList } from '../catalogue/record-list';
import { RowButton } from '../catalogue/row-button';
import { CopyNote } from '../game-files/copy-note';
import { KeptCopies } from '../game-files/kept-copies';
import { useListedName } from '../games/namesakes';
import { roomPath } from '../games/use-own-games';
import { ArchivedGames } from './archived-games';
import { CriteriaEditor } from './criteria-editor';
import { GameEditor } from './game-editor';

export function ManagementPage(): ReactElement {
  const { t } = useTranslation(['office', 'setup', 'game-files']);
  const { nameOf } = useCatalogueText();
  const { id: userId } = useUser();
  const adminId = useMode() === 'super-admin' ? 0 : userId;
  const [tuning, setTuning] = useState<GameSummary>();
  const stopTuning = (): void => setTuning(undefined);
  const remove = useAction('DELETE /v1/games/:gameId', {
    success: ({ archived }) => t(archived ? 'archive.done' : 'common:deleted'),
  });
  const archive = useAction('POST /v1/games/:gameId/archive', { success: t('archive.done') });
  const games = useApi('GET /v1/gamesadmin/:adminId', { adminId }, { refreshOn: ['games'] });
  const confirm = useConfirm();
  const listedName = useListedName();
  const gameName = (game: GameSummary): string => listedName(game, games.data);

  const archiving = (game: GameSummary): Question => ({
    title: t('archive.named', { name: gameName(game) }),
    content: t('archive.effect'),
    confirmText: t('archive.action'),
    danger: false,
  });
  const deleting = (game: GameSummary): Partial<Question> =>
    game.closedQuarters > 0
      ? { ...archiving(game), content: `${t('archive.instead')} ${t('archive.effect')}` }
      : { content: <CopyNote game={game}>{t('games.deletion')}</CopyNote> };
  async function askToArchive(game: GameSummary): Promise<void> {
    if (await confirm(archiving(game))) await archive.run({ gameId: game.id });
  }

  const coachesOf = ({ admin, gameType }: GameSummary): string =>
    admin.map(({ displayName }) => displayName).join(', ') || (gameType === 'individual' ? t('games.individual') : '');
  return (
    <RecordList
      kind="games"
      icon={<ApplicationsIcon />}
      records={games}
      nameOf={gameName}
      detailOf={({ description }) => description}
      columns={[
        { id: 'product', header: t('common:product'), value: ({ product }) => nameOf('products', product) },
        { id: 'coaches', header: t('games.coaches'), value: coachesOf },
        { id: 'status', header: t('common:status'), value: ({ status }) => t(`setup:statuses.${status}`) },
      ]}
      Editor={GameEditor}
      wideEditor
      moreActions={(game) => (
        <>
          <LinkButton to={roomPath(game.id)} variant="minimal" text={t('setup:openRoom')} />
          <Button variant="minimal" icon={<SettingsIcon />} text={t('criteria.open')} onClick={() => setTuning(game)} />
          <RowButton
            label={t('archive.action')}
            of={gameName(game)}
            icon={<ArchiveIcon />}
            onClick={() => void askToArchive(game)}
          />
        </>
      )}
      questionFor={deleting}
      onDelete={({ id }) => remove.run({ gameId: id })}
    >
      <ArchivedGames adminId={adminId} />
      <KeptCopies adminId={adminId} />
      {tuning && (
        <Modal title={t('criteria.title')} size="wide" onClose={stopTuning}>
          <CriteriaEditor game={tuning} onClose={stopTuning} />
        </Modal>
      )}
    </RecordList>
  );
}
