import { Button, Callout } from '@blueprintjs/core';
import { OfflineIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { typedAddress, useNetwork } from './use-network';
import './network.css';

/** Says so when no phone can reach the laptop, or when the address that phones hold has gone. */
export function NetworkWarning(): ReactElement | null {
  const { t } = useTranslation('network');
  const network = useNetwork();
  const acknowledge = useAction('PUT /v1/network');
  if (!network) return null;
  const [shown] = network.addresses;

  if (!shown || shown.kind === 'unconfigured') {
    return (
      <Callout role="alert" intent="danger" icon={<OfflineIcon />}>
        {t('offline')}
      </Callout>
    );
  }
  if (network.lostOrigin) {
    return (
      <Callout role="alert" intent="danger" icon={<WarningSignIcon />}>
        <div className="row network-change">
          <p className="grow">
            {t('changed', { from: typedAddress(network.lostOrigin), to: typedAddress(shown.origin) })}
          </p>
          <Button text={t('common:close')} onClick={() => void acknowledge.run({ body: { address: null } })} />
        </div>
      </Callout>
    );
  }
  if (shown.devices > 0 || !['vpn', 'virtual', 'loopback'].includes(shown.kind)) return null;
  return (
    <Callout intent="warning" icon={<WarningSignIcon />}>
      {shown.kind === 'loopback' ? t('loopback') : t('unlikely')}
    </Callout>
  );
}
