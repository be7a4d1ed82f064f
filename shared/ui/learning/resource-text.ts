import { useTranslation } from 'react-i18next';
import type { Item, Menu } from '@shared/api/schemas/learning';

interface ResourceText {
  menuName: (menu: Menu) => string;
  itemName: (item: Item) => string;
  itemText: (item: Item) => string;
}

/** Shipped lessons are long, so they have a catalogue of their own that only their pages load. */
export function useResourceText(): ResourceText {
  const { t } = useTranslation('lessons');
  return {
    menuName: ({ key, name }) => (key === null ? name : t(`menus.${key}`)),
    itemName: ({ key, name }) => (key === null ? name : t(`items.${key}.name`)),
    itemText: ({ key, description }) => (key === null ? description : t(`items.${key}.text`)),
  };
}
