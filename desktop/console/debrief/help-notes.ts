import { useTranslation } from 'react-i18next';
import type { Help } from '@shared/api/schemas/debrief';
import { useFormat } from '@shared/ui/numbers/use-format';
import type { Cast } from './cast';

/** A slide has no room for more. */
const mostNamed = 2;

interface HelpNotes {
  /** Beside figures that count what the coach did. */
  named: (help: Help[]) => string;
  /** Beside a comparison of earned values. Empty when they are simply the companies' values. */
  takenOut: string;
}

export function useHelpNotes({ companies, mention }: Cast): HelpNotes {
  const { t } = useTranslation('debrief');
  const format = useFormat();
  const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(' ');

  function name({ companyId, adjusted, resetIn }: Help): string {
    const company = mention(companyId);
    return sentences(
      resetIn !== undefined && t('help.reset', { company, quarter: resetIn }),
      adjusted !== 0 && t('help.adjusted', { company, amount: format.signed.money(adjusted, 0) }),
    );
  }

  return {
    named: (help) => (help.length > mostNamed ? t('help.many') : sentences(...help.map(name))),
    takenOut: sentences(
      companies.some(({ earned, value }) => earned !== null && earned !== value) && t('help.takenOut'),
      companies.some(({ earned }) => earned === null) && t('help.peersOnly'),
    ),
  };
}
