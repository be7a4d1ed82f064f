import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';

const mostShown = 20;

export function CompanyTags({ companies }: { companies: { id: number; name: string }[] }): ReactElement {
  return (
    <div className="row tight">
      {companies.slice(0, mostShown).map(({ id, name }) => (
        <Tag key={id} minimal>
          <bdi>{name}</bdi>
        </Tag>
      ))}
      {companies.length > mostShown && <bdi>+{companies.length - mostShown}</bdi>}
    </div>
  );
}
