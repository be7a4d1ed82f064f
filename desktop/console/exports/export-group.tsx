import { EndorsedIcon, PrintIcon, ThIcon, TimelineLineChartIcon } from '@blueprintjs/icons';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { DownloadedFile } from '@shared/api/table';
import { saveFile } from '../native/save-file';

const groups = {
  results: { tone: 'planet', icon: <ThIcon /> },
  marks: { tone: 'people', icon: <EndorsedIcon /> },
  reports: { tone: 'profit', icon: <TimelineLineChartIcon /> },
  room: { tone: 'warn', icon: <PrintIcon /> },
};

/** The options of an action that answers a file. */
export const saved = {
  refresh: false,
  onSuccess: ({ name, blob }: DownloadedFile): Promise<boolean> => saveFile(name, blob),
};

export function ExportGroup({ group, children }: { group: keyof typeof groups; children: ReactNode }): ReactElement {
  const { t } = useTranslation('exports');
  return (
    <section className="stack tight" data-tone={groups[group].tone}>
      <h3 className="row tight">
        <span className="icon-badge">{groups[group].icon}</span>
        {t(`groups.${group}`)}
      </h3>
      {children}
    </section>
  );
}

type ExportChoiceProps = { kind: string } & ({ to: string } | { onClick: () => void; disabled: boolean });

/** Worded at `exports:<kind>`. */
export function ExportChoice({ kind, ...action }: ExportChoiceProps): ReactElement {
  const { t } = useTranslation('exports');
  const id = useId();
  const name = t(`${kind}.name`);
  const shared = {
    className: 'export-choice',
    'aria-label': name,
    'aria-describedby': id,
    children: (
      <>
        <b>{name}</b>
        <span id={id} className="muted small">
          {t(`${kind}.holds`)}
        </span>
      </>
    ),
  };
  return 'to' in action ? <Link {...action} {...shared} /> : <button type="button" {...action} {...shared} />;
}
