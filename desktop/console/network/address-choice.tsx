import { Radio, Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { HostAddress } from '@shared/api/endpoints/network';
import { useAction } from '@shared/ui/data/use-action';
import { typedAddress } from './use-network';

export function AddressChoice({ addresses }: { addresses: HostAddress[] }): ReactElement {
  const { t } = useTranslation('network');
  const choose = useAction('PUT /v1/network');
  // The chosen one comes first from the host, but must not jump from under the pointer.
  const listed = [...addresses].sort(
    (a, b) => a.adapter.localeCompare(b.adapter) || a.address.localeCompare(b.address),
  );
  return (
    <fieldset className="network-addresses">
      <legend>{t('addressShown')}</legend>
      {listed.map((offer) => (
        <Radio
          key={offer.adapter + offer.address}
          name="address"
          checked={offer === addresses[0]}
          onChange={() => void choose.run({ body: { address: offer.address } })}
        >
          <span className="row tight">
            <b dir="ltr">{typedAddress(offer.origin)}</b>
            <span className="muted small">
              <bdi>{[...new Set([t(`kinds.${offer.kind}`), offer.adapter])].join(' · ')}</bdi>
            </span>
            {offer.devices > 0 && <Tag intent="success">{t('devices', { number: offer.devices })}</Tag>}
          </span>
        </Radio>
      ))}
    </fieldset>
  );
}
