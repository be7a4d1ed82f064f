import { expect } from '@playwright/test';
import { createOwner, createPlayers } from '../support/class';
import { expectAccessible, test } from '../support/pages';
import { fileOf, recording } from '../support/uploads';

test("a phone plays an item's sound and video in the lesson, and can wind them on", async ({ host, openPhone }) => {
  const owner = await createOwner(host);
  const [amira] = await createPlayers(host, owner, ['amira']);
  const lessons = { audio: 'tone.mp3', video: 'clip.mp4' } as const;
  for (const name of Object.values(lessons)) {
    const upload = await owner.api('POST /v1/media_objects', { file: fileOf(recording(name), name) });
    await owner.api('POST /v1/items', { body: { name, menu: 1, file: upload['@id'] } });
  }

  const phone = await openPhone({ as: amira, path: '/app/user/learning' });
  for (const [element, name] of Object.entries(lessons)) {
    await phone.getByText(name, { exact: true }).click();
    const player = phone.locator(element);
    await expect(player).toHaveJSProperty('readyState', 0);
    await player.press('Space');
    await expect(player).toHaveJSProperty('ended', true);
    expect(await phone.evaluate(`document.querySelector('${element}').seekable.end(0)`)).toBeGreaterThan(0.5);
  }
  await expectAccessible(phone);

  await phone.evaluate(`Object.assign(document.querySelector('audio'), { loop: true }).play()`);
  await phone.getByText(lessons.audio, { exact: true }).click();
  await expect(phone.locator('audio'), 'folding a lesson silences it').toHaveJSProperty('paused', true);
});
