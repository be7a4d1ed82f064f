import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { documentKinds, mediaLimits } from '@shared/domain/media';
import { createOwner, createPlayers, type Actor } from '../support/class';
import { testHost } from '../support/host';
import { inStore } from '../support/saved-files';
import { fileOf, pdf, png, recording } from '../support/uploads';

const upload = (who: Actor, bytes: Buffer | string, name?: string) =>
  who.api('POST /v1/media_objects', { file: fileOf(bytes, name) });

const padded = (bytes: Buffer, size: number) => Buffer.concat([bytes], size);

async function academy() {
  const host = await testHost();
  const owner = await createOwner(host);
  const [amira, hedi] = await createPlayers(host, owner, ['amira', 'hedi']);
  return { host, owner, amira: amira!, hedi: hedi! };
}

test('an upload is served by its content, inert, without a token, and outlasts a restart', async () => {
  const { host, owner } = await academy();
  const picture = await upload(owner, png(), 'page.html');
  const handout = await upload(owner, pdf, 'درس.exe');
  await host.restart();

  const shown = await fetch(host.playerUrl + picture['@id']);
  expect(Buffer.from(await shown.arrayBuffer())).toEqual(png());
  expect(Object.fromEntries(shown.headers)).toMatchObject({
    'content-type': 'image/png',
    'content-disposition': "inline; filename*=UTF-8''page.png",
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
  });
  const saved = await fetch(host.playerUrl + handout['@id']);
  expect(decodeURIComponent(saved.headers.get('content-disposition')!)).toBe("attachment; filename*=UTF-8''درس.pdf");
  expect((await fetch(`${host.playerUrl}/api/v1/media_objects/${picture.id}`)).status).toBe(404);
});

const zipped = (name: string, text: string) => Buffer.from(zipSync({ [name]: strToU8(text) }, { level: 0 }));
const openDocument = (kind: string) => zipped('mimetype', `application/vnd.oasis.opendocument.${kind}`);
const officeDocument = (kind: string) =>
  zipped(
    '[Content_Types].xml',
    `<Types><Override ContentType="application/vnd.openxmlformats-officedocument.${kind}.main+xml"/></Types>`,
  );

test('documents and recordings of every accepted kind reach a player whole, under the right extension', async () => {
  const { host, owner } = await academy();
  const samples = {
    pdf,
    docx: officeDocument('wordprocessingml.document'),
    xlsx: officeDocument('spreadsheetml.sheet'),
    pptx: officeDocument('presentationml.presentation'),
    odt: openDocument('text'),
    ods: openDocument('spreadsheet'),
    odp: openDocument('presentation'),
    mp3: recording('tone.mp3'),
    mp4: recording('clip.mp4'),
  };
  expect(Object.keys(samples)).toEqual(documentKinds);
  for (const [extension, bytes] of Object.entries(samples)) {
    const reply = await fetch(host.playerUrl + (await upload(owner, bytes, 'lesson.bin'))['@id']);
    expect(reply.headers.get('content-disposition')).toBe(`attachment; filename*=UTF-8''lesson.${extension}`);
    expect(Buffer.from(await reply.arrayBuffer())).toEqual(bytes);
  }
  await expect(upload(owner, zipped('notes.txt', 'Hello'), 'a.docx')).rejects.toMatchObject({ status: 415 });
});

test('an item tells what kind its file is, and a recording is served by ranges of bytes', async () => {
  const { host, owner, amira } = await academy();
  const clip = recording('clip.mp4');
  const file = (await upload(owner, clip))['@id'];
  await owner.api('PUT /v1/items/:itemId', { itemId: 1, body: { file } });
  expect((await amira.api('GET /v1/items')).slice(0, 2)).toMatchObject([{ fileType: 'video/mp4' }, { fileType: null }]);

  async function part(range: string) {
    const reply = await fetch(host.playerUrl + file, { headers: { range } });
    return [reply.status, reply.headers.get('content-range'), Buffer.from(await reply.arrayBuffer())];
  }
  const size = clip.length;
  expect(await part('bytes=0-1')).toEqual([206, `bytes 0-1/${size}`, clip.subarray(0, 2)]);
  expect(await part('bytes=500-')).toEqual([206, `bytes 500-${size - 1}/${size}`, clip.subarray(500)]);
  for (const range of ['bytes=9999-', 'bytes=0-1,5-9', 'pages']) expect(await part(range)).toEqual([200, null, clip]);
});

test('a full store refuses an upload, and takes it once an old item has made room', async () => {
  const { host, owner, amira } = await academy();
  const file = (await upload(owner, pdf))['@id'];
  await owner.api('PUT /v1/items/:itemId', { itemId: 1, body: { file } });
  inStore(host, (store) => store.prepare('update media set size = ?').run(mediaLimits.storeBytes - png().length));
  host.clock.advance(25 * 60 * 60 * 1000);

  await upload(owner, png());
  for (const who of [owner, amira])
    await expect(upload(who, png())).rejects.toMatchObject({ code: 'media.store-full' });
  await owner.api('DELETE /v1/items/:itemId', { itemId: 1 });
  await upload(amira, png());
  expect((await fetch(host.playerUrl + file)).status).toBe(404);
});

test('a file of another kind or past its limit is refused with the cause', async () => {
  const { owner, amira } = await academy();
  const svg = '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>';
  for (const bytes of [svg, '<!doctype html><p>Hello</p>', '', png().subarray(0, 10)]) {
    await expect(upload(owner, bytes)).rejects.toMatchObject({ code: 'media.unsupported', status: 415 });
  }
  await expect(upload(amira, pdf)).rejects.toMatchObject({ code: 'media.not-a-picture' });

  const { pictureBytes, staffFileBytes } = mediaLimits;
  const pastLimit = (limit: number) => ({ code: 'too-large', details: { limit } });
  await expect(upload(amira, padded(pdf, pictureBytes + 1))).rejects.toMatchObject(pastLimit(pictureBytes));
  await expect(upload(owner, padded(png(), pictureBytes + 1))).rejects.toMatchObject(pastLimit(pictureBytes));
  await expect(upload(owner, padded(pdf, staffFileBytes + 1))).rejects.toMatchObject(pastLimit(staffFileBytes));
  expect((await upload(owner, padded(pdf, pictureBytes + 1))).size).toBe(pictureBytes + 1);
});

test("a player's album is their own, and holds only so many pictures", async () => {
  const { owner, amira, hedi } = await academy();
  const pictures = await Promise.all(Array.from({ length: mediaLimits.albumPictures }, () => upload(amira, png())));
  const { id: mediaId, '@id': logo } = pictures[0]!;

  await expect(upload(amira, png())).rejects.toMatchObject({ code: 'media.album-full' });
  expect(await hedi.api('GET /v1/media_objects')).toEqual([]);
  await expect(hedi.api('DELETE /v1/media_objects/:mediaId', { mediaId })).rejects.toMatchObject({ status: 404 });
  await expect(owner.api('PUT /v1/academy', { body: { logo } })).rejects.toMatchObject({ code: 'media.unknown' });

  await amira.api('DELETE /v1/media_objects/:mediaId', { mediaId });
  const latest = await upload(amira, png());
  expect((await amira.api('GET /v1/media_objects'))[0]).toEqual(latest);
});

test('a later upload clears away the files that nothing has used for a day', async () => {
  const { host, owner, amira } = await academy();
  const add = async (who = owner) => (await upload(who, png()))['@id'];
  const [logo, image, file, album, unused] = await Promise.all([add(), add(), add(), add(amira), add()]);
  await owner.api('PUT /v1/academy', { body: { logo } });
  await owner.api('PUT /v1/products/:productId', { productId: 1, body: { image } });
  await owner.api('PUT /v1/items/:itemId', { itemId: 1, body: { file } });
  host.clock.advance(25 * 60 * 60 * 1000);
  const recent = await add();
  await add();

  const statusOf = async (address: string) => (await fetch(host.playerUrl + address)).status;
  const statuses = await Promise.all([logo, image, file, album, recent, unused].map(statusOf));
  expect(statuses).toEqual([200, 200, 200, 200, 200, 404]);
});
