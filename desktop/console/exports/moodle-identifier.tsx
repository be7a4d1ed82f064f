import { Callout, HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlayerMark } from '@shared/api/schemas/marks';
import { identifiers, type Identifier } from '@shared/domain/marks';

interface MoodleIdentifierProps {
  players: PlayerMark[];
  identifier: Identifier;
  onChange: (identifier: Identifier) => void;
}

/** The column that Moodle will match by, and who the file would leave out. */
export function MoodleIdentifier({ players, identifier, onChange }: MoodleIdentifierProps): ReactElement {
  const { t } = useTranslation('exports');
  if (!players.some(({ identified }) => identified)) return <p className="muted small">{t('noIdentifiers')}</p>;
  const lacking = players.filter((player) => !player.identifiers.includes(identifier));
  return (
    <>
      <label className="row tight small">
        {t('matchBy')}
        <HTMLSelect
          iconName="caret-down"
          iconProps={{ title: false }}
          value={identifier}
          options={identifiers.map((value) => ({ value, label: t(`identifiers.${value}`) }))}
          onChange={({ target }) => onChange(target.value as Identifier)}
        />
      </label>
      {lacking.length > 0 && (
        <Callout intent="warning" icon={null} className="small" role="status">
          {t('leftOut', { number: lacking.length })}
          <ul className="export-names" tabIndex={0}>
            {lacking.map(({ userId, displayName }) => (
              <li key={userId}>
                <bdi>{displayName}</bdi>
              </li>
            ))}
          </ul>
        </Callout>
      )}
    </>
  );
}
