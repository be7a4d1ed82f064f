import { useTranslation } from 'react-i18next';
import type { TalkingPoint } from '@shared/api/schemas/debrief';
import { talkingPointKinds } from '@shared/domain/debrief';
import { useFormat, type Unit } from '@shared/ui/numbers/use-format';
import type { Cast } from './cast';
import { useHelpNotes } from './help-notes';
import { slideDecimals } from './slide-decimals';

/** Says what happened, with its figures and its companies, and what part the coach had in it. */
export function usePointFact(cast: Cast): (point: TalkingPoint) => { fact: string; note: string } {
  const { t } = useTranslation('debrief');
  const format = useFormat();
  const { named, takenOut } = useHelpNotes(cast);
  return ({ code, quarter, companyId, rivalId, figures, help }) => {
    const units: Record<string, Unit> = talkingPointKinds[code];
    const written = Object.entries(units).map(([name, unit]) => [
      name,
      format.quantity(
        figures[name] ?? 0,
        unit,
        unit === 'money' ? slideDecimals(figures[name] ?? 0, format) : undefined,
      ),
    ]);
    const names = { company: cast.mention(companyId), rival: cast.mention(rivalId) };
    const context = figures.margin === 0 ? 'tie' : undefined;
    return {
      fact: t(`points.${code}.fact`, { context, replace: { ...Object.fromEntries(written), quarter, ...names } }),
      note: 'highValue' in figures ? takenOut : named(help),
    };
  };
}
