import { Button, Callout, Spinner } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { companyChoice, type CompanyChoice, type Entry } from '@shared/api/schemas/joining';
import { useAction } from '@shared/ui/data/use-action';
import { Form, SubmitButton, useZodForm } from '@shared/ui/form/form';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { LinkButton } from '@shared/ui/kit/link-button';
import { Loaded } from '@shared/ui/kit/loaded';
import { ClosedDoor } from './closed-door';
import { CompanyFields, type DoorProps } from './company-fields';
import { TeamRequests } from './team-requests';
import { useEntry, useOpenGame } from './use-entry';

interface EntryPanelProps extends DoorProps {
  code?: string;
  /** A public game needs no code. */
  isPublic?: boolean;
}

// The answer is pushed; this covers one given before the socket was open.
const waitingRefreshMs = 10_000;

/** A signed-in player's way into a game: choosing a company, waiting to be admitted, going in. */
export function EntryPanel(props: EntryPanelProps): ReactElement {
  const { t } = useTranslation('joining');
  const gameId = props.door.id;
  const openGame = useOpenGame();
  const [hasWaited, setHasWaited] = useState(false);
  const query = useEntry(gameId, hasWaited ? waitingRefreshMs : undefined);
  const state = query.data?.state;
  const withdraw = useAction('DELETE /v1/games/:gameId/entry', {
    async onSuccess() {
      await query.refetch();
      setHasWaited(false);
    },
  });
  if (state === 'waiting' && !hasWaited) setHasWaited(true);

  const goIn = useEffectEvent(() => openGame(gameId));
  useEffect(() => {
    if (hasWaited && state === 'seated') goIn();
  }, [hasWaited, state]);

  function show(entry: Entry): ReactElement {
    if (entry.state === 'out') {
      if (entry.tooLate) return <ClosedDoor {...props} door={{ ...props.door, finished: true }} />;
      return (
        <>
          {hasWaited && !withdraw.pending && (
            <Callout intent="warning" icon={null} role="status">
              {t('declined')}
            </Callout>
          )}
          <WayIn {...props} />
        </>
      );
    }
    const company = entry.companyName;
    if (entry.state === 'seated') {
      return (
        <div className="stack">
          <h2>{t('seated', { company })}</h2>
          {props.code && <TeamRequests gameId={gameId} companyId={entry.companyId} />}
          <Button intent="primary" size="large" fill text={t('enter')} onClick={() => openGame(gameId)} />
        </div>
      );
    }
    return (
      <div className="stack centered">
        <Spinner size={36} aria-label={t('common:loading')} />
        <h2>{entry.approver === 'team' ? t('waitingForTeam', { company }) : t('waitingForCoach')}</h2>
        <p className="muted">{t('waitingHelp')}</p>
        <Button text={t('withdraw')} loading={withdraw.pending} onClick={() => void withdraw.run({ gameId })} />
      </div>
    );
  }
  return <Loaded query={query}>{show}</Loaded>;
}

function WayIn({ code, isPublic, ...doorProps }: EntryPanelProps): ReactElement {
  const { t } = useTranslation('joining');
  const form = useZodForm(companyChoice, { companyId: null, companyName: '' });
  const byCode = useAction('POST /v1/join/:code/me', { quiet: true });
  const byList = useAction('POST /v1/games/:gameId/entry', { quiet: true });
  const join = (body: CompanyChoice): Promise<unknown> =>
    code ? byCode.run({ code, body }) : byList.run({ gameId: doorProps.door.id, body });
  if (!doorProps.door.joiningOpen) return <ClosedDoor {...doorProps} />;
  if (!code && !isPublic) return <LinkButton to="/join" text={t('typeCode')} />;
  return (
    <Form form={form} onSubmit={join}>
      <CompanyFields {...doorProps} />
      <ErrorBanner error={byCode.error ?? byList.error} />
      <SubmitButton text={t('join')} size="large" fill />
    </Form>
  );
}
