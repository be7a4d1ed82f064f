import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import type { DeviceName } from './camera';

const layouts = { phone: { columns: 4, width: 360, height: 2000 }, laptop: { columns: 2, width: 980, height: 1000 } };

/** Lays pictures side by side. A long page is cut here, and whole in its own picture. */
export async function saveContactSheet(browser: Browser, pictures: string[], device: DeviceName, path: string) {
  const { columns, width, height } = layouts[device];
  const cells = pictures.map((file) => `<img src="data:image/png;base64,${readFileSync(file, 'base64')}">`);
  const page = await browser.newPage({ viewport: { width: columns * (width + 8), height: 100 } });
  await page.setContent(`<style>
    body { margin: 0; background: #888; display: grid; grid-template-columns: repeat(${columns}, ${width}px); gap: 8px; align-items: start }
    img { width: 100%; max-height: ${height}px; object-fit: cover; object-position: top }
  </style>${cells.join('')}`);
  await page.screenshot({ path, fullPage: true });
  await page.close();
}
