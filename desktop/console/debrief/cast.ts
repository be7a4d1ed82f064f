import { useTranslation } from 'react-i18next';
import type { DebriefedCompany } from '@shared/api/schemas/debrief';
import { companyColour } from '@shared/ui/charts/company-colour';

export type ShownCompany = DebriefedCompany & { name: string; label: string; colour: string };

export interface Cast {
  /** By rank. */
  companies: ShownCompany[];
  /** Those that started together, each with the value that it earned. */
  peers: ShownCompany[];
  /** For a sentence: isolated, so that a name in another script does not reorder the words around it. */
  mention: (companyId: number | undefined) => string;
}

/** The companies as the room may see them. */
export function useCast(debriefed: DebriefedCompany[]): Cast {
  const { t } = useTranslation('projector');
  const companies = debriefed.map((company) => {
    const name = company.name ?? t('companyNumber', { number: company.number });
    return { ...company, name, label: name, colour: companyColour(company.number) };
  });
  const mention: Cast['mention'] = (companyId) => {
    const name = companies.find(({ id }) => id === companyId)?.name ?? '';
    const cut = name.length > longestMention ? `${name.slice(0, longestMention).trim()}…` : name;
    return `\u2068${name.length > longestUnbroken ? cut : name.replaceAll(' ', '\u00a0')}\u2069`;
  };
  const peers = companies.flatMap((company) => (company.earned === null ? [] : { ...company, value: company.earned }));
  return { companies, peers, mention };
}

/** A longer name would push a sentence off its slide. */
const longestMention = 28;
/** Up to this length a name stays on one line: split in a sentence of the other script, it reads as two. */
const longestUnbroken = 16;
