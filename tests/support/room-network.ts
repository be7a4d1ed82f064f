import type { Page } from '@playwright/test';

/** A test's host has loopback alone, so the console is told of a laptop's Wi-Fi instead. Nothing is sent there. */
export async function onRoomNetwork(
  page: Page,
  { address = '198.51.100.123', devices = 0, lostOrigin = null as string | null, vpn = false, offline = false } = {},
) {
  const offer = (ip: string) => ({ address: ip, origin: `http://${ip}:4700` });
  const addresses = [
    { ...offer(address), adapter: 'Wi-Fi', kind: 'wifi', devices },
    ...(vpn ? [{ ...offer('203.0.113.7'), adapter: 'WireGuard', kind: 'vpn', devices: 0 }] : []),
  ];
  const lastContact = devices > 0 ? '2030-01-07T09:00:00Z' : null;
  await page.route('**/api/v1/network', (route) =>
    route.fulfill({ json: { port: 4700, addresses: offline ? [] : addresses, lostOrigin, lastContact } }),
  );
}
