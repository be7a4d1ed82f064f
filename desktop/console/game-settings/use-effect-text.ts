import { useTranslation } from 'react-i18next';
import type { EventEffect } from '@shared/domain/settings';
import { useFormat } from '@shared/ui/numbers/use-format';

/** Such as "Demand +20%". */
export function useEffectText(): (effect: EventEffect) => string {
  const { t } = useTranslation(['setup', 'catalogue']);
  const format = useFormat();
  return ({ target, impact }) => {
    const name = t(`catalogue:targets.${target}`);
    return impact === 0
      ? t('events.usual', { target: name })
      : `${name} ${format.signed.percent(impact, impact % 1 ? 1 : 0)}`;
  };
}
