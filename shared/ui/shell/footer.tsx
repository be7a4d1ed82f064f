import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAcademy } from '../data/use-academy';
import './footer.css';

export function Footer(): ReactElement {
  const { t } = useTranslation('common');
  const academy = useAcademy().data;
  return (
    <footer className="footer row muted small no-print">
      {academy?.logo && <img src={academy.logo} alt="" />}
      {academy?.name && <strong>{academy.name}</strong>}
      {academy && <span>{academy.footer ?? t('footer')}</span>}
    </footer>
  );
}
