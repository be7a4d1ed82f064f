import type { ReactElement } from 'react';
import { companyColour } from '@shared/ui/charts/company-colour';
import './company-name.css';

export function CompanyName({ number, name }: { number: number; name: string }): ReactElement {
  return (
    <span className="company-name" title={name}>
      <i style={{ background: companyColour(number) }} />
      <bdi className="truncate">{name}</bdi>
    </span>
  );
}
