import type { NetworkInterfaceInfo } from 'node:os';
import { adapterKinds, type AdapterKind } from '@shared/api/endpoints/network';

type Interface = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'mac' | 'internal'>;
/** What `os.networkInterfaces` answers. */
export type Interfaces = Record<string, Interface[] | undefined>;

export interface Adapter {
  adapter: string;
  address: string;
  kind: AdapterKind;
}

// The names that Windows, macOS and Linux give. The first match wins: "vEthernet (WSL)" is not a cable.
const kindsByName: [AdapterKind, RegExp][] = [
  [
    'virtual',
    /vethernet|wsl|hyper-v|virtualbox|vmware|docker|^(vboxnet|vmnet|vnic|virbr|veth|br-|lx[cd]br|podman|cni)/i,
  ],
  ['vpn', /vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|warp|anyconnect|forti|^(u?tun|tap|wg|ppp|ipsec|zt)/i],
  ['wifi', /wi-?fi|wlan|wireless|sans fil|^wl/i],
  ['wired', /ethernet|^(eth|en)/i],
];

// Windows calls VirtualBox's adapter "Ethernet 2", so only its hardware address gives it away.
const hypervisorMac = /^(0a:00:27|00:50:56:c0)/i;
const windowsHotspot = '192.168.137.1';

function kindOf(name: string, { address, mac, internal }: Interface): AdapterKind {
  if (internal) return 'loopback';
  if (address.startsWith('169.254.')) return 'unconfigured';
  if (address === windowsHotspot) return 'wifi';
  if (hypervisorMac.test(mac)) return 'virtual';
  if (mac === '00:00:00:00:00:00') return 'vpn';
  return kindsByName.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other';
}

/** The IPv4 addresses, the likeliest to be on the room's network first. */
export function rankAdapters(interfaces: Interfaces): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(({ family }) => family === 'IPv4')
        .map((info) => ({ adapter, address: info.address, kind: kindOf(adapter, info) })),
    )
    .sort((a, b) => adapterKinds.indexOf(a.kind) - adapterKinds.indexOf(b.kind));
}
