import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { gradebookFormats } from '@shared/api/endpoints/exports';
import { useAction } from '@shared/ui/data/use-action';
import { ChoiceCheckbox } from '@shared/ui/form/choice-checkbox';
import { useLanguage } from '@shared/ui/language/language';
import { useOwnGames } from '../games/use-own-games';
import { ExportChoice, ExportGroup, saved } from './export-group';
import { GradebookCautions } from './gradebook-cautions';

export function MarkFiles({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('exports');
  const lang = useLanguage();
  const [chosen, setChosen] = useState<number[]>([]);
  const others = useOwnGames().data?.filter(({ id, closedQuarters }) => id !== gameId && closedQuarters > 0) ?? [];
  const file = useAction('GET /v1/exports/marks/:gameId', saved);
  return (
    <ExportGroup group="marks">
      {others.length > 0 && (
        <div className="export-sections" role="group" aria-label={t('sections')}>
          <b className="small">{t('sections')}</b>
          {others.map(({ id, name }) => (
            <ChoiceCheckbox key={id} id={id} chosen={chosen} onChange={setChosen}>
              <bdi>{name}</bdi>
            </ChoiceCheckbox>
          ))}
        </div>
      )}
      {gradebookFormats.map((format) => (
        <ExportChoice
          key={format}
          kind={`gradebooks.${format}`}
          disabled={file.pending}
          onClick={() => void file.run({ gameId, query: { format, lang, sections: chosen.join() } })}
        />
      ))}
      <GradebookCautions gameIds={[gameId, ...chosen]} />
    </ExportGroup>
  );
}
