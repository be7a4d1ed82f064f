import { DesktopIcon } from '@blueprintjs/icons';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShownCompany } from '@shared/api/schemas/projection';
import { companyColour } from '@shared/ui/charts/company-colour';

export const inColourOf = ({ number }: { number: number }): CSSProperties =>
  ({ '--company': companyColour(number) }) as CSSProperties;

export function CompanyLabel({ company }: { company: ShownCompany }): ReactElement {
  const { t } = useTranslation('projector');
  return (
    <span className="company-label">
      <bdi className="truncate">{company.name ?? t('companyNumber', { number: company.number })}</bdi>
      {company.isBot && <DesktopIcon title={t('bot')} />}
    </span>
  );
}
