import { useTranslation } from 'react-i18next';
import type { TalkingPoint } from '@shared/api/schemas/debrief';
import { talkingPointKinds } from '@shared/domain/debrief';
import { useFormat, type Unit } from '@shared/ui/numbers/use-format';
import type { Cast } from './cast';
import { slideDecimals } from './slide-decimals';

/** Says what happened, with its figures and its companies. */
export function usePointFact(cast: Cast): (point: TalkingPoint) => string {
  const { t } = useTranslation('debrief');
  const format = useFormat();
  return ({ code, quarter, companyId, rivalId, figures }) => {
    const units: Record<string, Unit> = talkingPointKinds[code];
    const written = Object.entries(units).map(([name, unit]) => [
      name,
      format.quantity(figures[name] ?? 0, unit, unit === 'money' ? slideDecimals(figures[name] ?? 0) : undefined),
    ]);
    const names = { company: cast.mention(companyId), rival: cast.mention(rivalId) };
    return t(`points.${code}.fact`, { replace: { ...Object.fromEntries(written), quarter, ...names } });
  };
}
