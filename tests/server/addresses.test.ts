import { expect, test } from 'vitest';
import { rankAdapters, type Interfaces } from '@server/system/adapters';
import { AddressBook } from '@server/system/address-book';
import { createOwner } from '../support/class';
import { manualClock, testHost } from '../support/host';

const adapter = (address: string, mac = '3c:22:fb:10:20:30') => [
  { address, mac, family: 'IPv4' as const, internal: address === '127.0.0.1' },
];
const noMac = '00:00:00:00:00:00';

/** Nothing here opens a socket: the adapters and the contacts are only described. */
function laptop(interfaces: Interfaces) {
  const clock = manualClock();
  const book = new AddressBook({ playerHost: '0.0.0.0', playerPort: 4701 }, clock, () => interfaces);
  const offered = () => book.report().addresses.map(({ address }) => address);
  return { book, clock, offered };
}

test.each([
  [
    'Windows',
    {
      'vEthernet (WSL)': adapter('172.28.0.1'),
      'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:0c'),
      NordLynx: adapter('10.5.0.2', noMac),
      Ethernet: adapter('169.254.7.7'),
      'Wi-Fi': adapter('192.168.1.20'),
    },
  ],
  [
    'French Windows',
    { 'VMware Network Adapter VMnet8': adapter('192.168.80.1'), 'Connexion réseau sans fil': adapter('192.168.1.20') },
  ],
  [
    'macOS',
    {
      lo0: adapter('127.0.0.1', noMac),
      utun4: adapter('100.64.0.9', noMac),
      bridge100: adapter('192.168.64.1'),
      en0: adapter('192.168.1.20'),
    },
  ],
  [
    'Linux',
    {
      docker0: adapter('172.17.0.1'),
      'br-1a2b': adapter('172.18.0.1'),
      tailscale0: adapter('100.64.0.9', noMac),
      wlp3s0: adapter('192.168.1.20'),
    },
  ],
])("on %s the room's network comes before VPNs and virtual machines", (_system, interfaces) => {
  expect(rankAdapters(interfaces)[0]?.address).toBe('192.168.1.20');
});

test('an address that a phone has reached comes first, unless the coach chooses another', () => {
  const { book, clock, offered } = laptop({
    lo: adapter('127.0.0.1'),
    wlan0: adapter('10.0.0.5'),
    eth0: adapter('192.168.1.20'),
  });
  book.noteContact({ localAddress: '192.168.1.20', remoteAddress: '192.168.1.20' });
  book.noteContact({ localAddress: '127.0.0.1', remoteAddress: '127.0.0.1' });
  expect([offered(), book.report().lastContact]).toEqual([['10.0.0.5', '192.168.1.20'], null]);

  book.noteContact({ localAddress: '::ffff:192.168.1.20', remoteAddress: '::ffff:192.168.1.77' });
  expect(book.report().addresses[0]).toMatchObject({ origin: 'http://192.168.1.20:4701', devices: 1 });
  book.choose('10.0.0.5');
  expect(offered()).toEqual(['10.0.0.5', '192.168.1.20']);
  expect(() => book.choose('10.9.9.9')).toThrow('network.address-gone');
  expect(book.report().lostOrigin).toBeNull();
  clock.advance(61 * 60_000);
  expect(book.report().lastContact).toBeNull();
});

test('a change of address is reported until the coach has seen it, but not a Wi-Fi that merely dropped', () => {
  const interfaces: Interfaces = { wlan0: adapter('192.168.1.20'), tun0: adapter('10.8.0.2') };
  const { book } = laptop(interfaces);
  const after = (wlan0?: string) => {
    interfaces.wlan0 = wlan0 ? adapter(wlan0) : undefined;
    const { addresses, lostOrigin } = book.report();
    return [addresses[0]?.address, lostOrigin];
  };
  const old = 'http://192.168.1.20:4701';
  expect([after('192.168.1.20'), after(), after('192.168.1.20')]).toEqual([
    ['192.168.1.20', null],
    ['10.8.0.2', old],
    ['192.168.1.20', null],
  ]);
  expect([after(), after('192.168.1.31')]).toEqual([
    ['10.8.0.2', old],
    ['192.168.1.31', old],
  ]);
  book.choose(null);
  expect(after('192.168.1.31')).toEqual(['192.168.1.31', null]);
});

test('the host reports its real port, and the first device that gets through', async () => {
  // With no adapter of its own, the host takes this test's loopback connection for another device's.
  const host = await testHost({ readInterfaces: () => ({}) });
  const owner = await createOwner(host);
  expect(await owner.api('GET /v1/network')).toMatchObject({
    lastContact: null,
    addresses: [{ origin: host.playerUrl, devices: 0 }],
  });
  await fetch(`${host.playerUrl}/api/health`);
  expect(await owner.api('GET /v1/network')).toMatchObject({
    lastContact: '2030-01-07T09:00:00.000Z',
    addresses: [{ devices: 1 }],
  });
});
