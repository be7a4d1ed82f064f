import { useTranslation } from 'react-i18next';

type Kind = 'products' | 'events' | 'menus' | 'items';
type Described = { key: string | null; name: string; description?: string | null };

interface CatalogueText {
  nameOf: (kind: Kind, record: Described) => string;
  descriptionOf: (kind: Kind, record: Described) => string;
}

/** A shipped record is shown in the reader's language; one that somebody wrote, as they wrote it. */
export function useCatalogueText(): CatalogueText {
  const { t } = useTranslation('catalogue');
  return {
    nameOf: (kind, { key, name }) => (key === null ? name : t(`${kind}.${key}.name`)),
    descriptionOf: (kind, { key, description }) =>
      key === null ? (description ?? '') : t(`${kind}.${key}.description`),
  };
}
