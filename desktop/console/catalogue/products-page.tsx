import { BoxIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product } from '@shared/api/schemas/catalogue';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { ProductEditor, traits } from './product-editor';
import { RecordList } from './record-list';

export function ProductsPage(): ReactElement {
  // The editor's subjects too, so that it opens at once.
  const { t } = useTranslation(['office', 'catalogue', 'media', 'charts', 'numbers']);
  const { nameOf, descriptionOf } = useCatalogueText();
  const remove = useAction('DELETE /v1/products/:productId', { success: t('common:deleted') });
  return (
    <RecordList<Product>
      kind="products"
      icon={<BoxIcon />}
      records={useApi('GET /v1/products')}
      nameOf={(product) => nameOf('products', product)}
      detailOf={(product) => descriptionOf('products', product)}
      pictureOf={({ image }) => image}
      columns={traits.map(({ field, words }) => ({
        id: field,
        header: t(`products.${field}`),
        value: (product) => t(`catalogue:${words}.${product[field]}`),
      }))}
      Editor={ProductEditor}
      wideEditor
      onDelete={({ id }) => remove.run({ productId: id })}
    />
  );
}
