import { Button } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';
import './service-card.css';

interface ServiceCardProps {
  title: string;
  subtitle: string;
  icon: ReactElement;
  /** Most workshops need no such service, so its form stays folded until it is wanted. */
  unused: boolean;
  children: ReactNode;
}

export function ServiceCard({ unused, children, ...card }: ServiceCardProps): ReactElement {
  const { t } = useTranslation('office');
  const [wanted, setWanted] = useState(false);
  const folded = unused && !wanted;
  return (
    <Card
      {...card}
      className="service-card"
      action={folded && <Button text={t('settings.setUp')} onClick={() => setWanted(true)} />}
    >
      {!folded && children}
    </Card>
  );
}
