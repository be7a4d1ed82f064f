import { useQueries } from '@tanstack/react-query';
import { Fragment, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { gradebookFormats, type GradebookFormat } from '@shared/api/endpoints/exports';
import { commonestIdentifier, type Identifier } from '@shared/domain/marks';
import { api } from '@shared/ui/data/api';
import { useAction } from '@shared/ui/data/use-action';
import { queryKeyOf } from '@shared/ui/data/use-api';
import { ChoiceCheckbox } from '@shared/ui/form/choice-checkbox';
import { useLanguage } from '@shared/ui/language/language';
import { useListedName } from '../games/namesakes';
import { useOwnGames } from '../games/use-own-games';
import { ExportChoice, ExportGroup, saved } from './export-group';
import { FormulaCautions } from './formula-cautions';
import { MoodleIdentifier } from './moodle-identifier';

const route = 'GET /v1/games/:gameId/marks';

export function MarkFiles({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('exports');
  const lang = useLanguage();
  const [chosen, setChosen] = useState<number[]>([]);
  const [picked, setPicked] = useState<Identifier>();
  const games = useOwnGames().data;
  const listedName = useListedName();
  const others = games?.filter(({ id, closedQuarters }) => id !== gameId && closedQuarters > 0) ?? [];
  const file = useAction('GET /v1/exports/marks/:gameId', saved);

  const gameIds = [gameId, ...chosen];
  const queries = useQueries({
    queries: gameIds.map((id) => ({
      queryKey: queryKeyOf(route, { gameId: id }),
      queryFn: () => api(route, { gameId: id }),
    })),
  });
  const sheets = gameIds.flatMap((id, index) => {
    const sheet = queries[index]?.data;
    return sheet ? { ...sheet, gameId: id } : [];
  });
  const [own, ...sections] = sheets;
  const isLoaded = sheets.length === gameIds.length;
  const players = sheets.flatMap((sheet) => sheet.players);
  const identifier = picked ?? commonestIdentifier(players);
  const rowsIn = (format: GradebookFormat): number =>
    players.filter(({ identifiers }) => format !== 'moodle' || identifiers.includes(identifier)).length;

  return (
    <ExportGroup group="marks">
      {others.length > 0 && (
        <div className="export-sections" role="group" aria-label={t('sections')}>
          <b className="small">{t('sections')}</b>
          {others.map((game) => (
            <ChoiceCheckbox key={game.id} id={game.id} chosen={chosen} onChange={setChosen}>
              <bdi>{listedName(game, games)}</bdi>
            </ChoiceCheckbox>
          ))}
        </div>
      )}
      {gradebookFormats.map((format) => (
        <Fragment key={format}>
          <ExportChoice
            kind={`gradebooks.${format}`}
            disabled={file.pending || !isLoaded || rowsIn(format) === 0}
            onClick={() => void file.run({ gameId, query: { format, lang, identifier, sections: chosen.join() } })}
          />
          {format === 'moodle' && players.length > 0 && (
            <MoodleIdentifier players={players} identifier={identifier} onChange={setPicked} />
          )}
        </Fragment>
      ))}
      {isLoaded && players.length === 0 && <p className="muted small">{t('errors.no-players')}</p>}
      {own && <FormulaCautions own={own} others={sections} />}
    </ExportGroup>
  );
}
