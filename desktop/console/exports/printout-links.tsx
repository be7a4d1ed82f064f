import type { ReactElement } from 'react';
import { roomPath } from '../games/use-own-games';
import { ExportChoice, ExportGroup } from './export-group';

const printouts = { reports: ['class', 'companies'], room: ['cards', 'sheets'] };

export function PrintoutLinks({ gameId, group }: { gameId: number; group: keyof typeof printouts }): ReactElement {
  return (
    <ExportGroup group={group}>
      {printouts[group].map((kind) => (
        <ExportChoice key={kind} kind={`printouts.${kind}`} to={`${roomPath(gameId)}/print/${kind}`} />
      ))}
    </ExportGroup>
  );
}
