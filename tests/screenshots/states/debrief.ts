import type { Page } from '@playwright/test';
import { talkingPointCodes } from '@shared/domain/debrief';
import { stageGame } from '../../support/staged-game';
import type { Screen, Setting } from '../screen';

const debrief: Omit<Screen, 'name'> = {
  client: 'console',
  path: '/app/admin/games/:gameId/debrief',
  scenes: ['finished'],
  laptopSize: { width: 1280, height: 720 },
};

/** Each kind of slide, by its chapter and its place in it. */
const slides: Record<string, [chapter: string, skipped: number]> = {
  race: ['race', 1],
  map: ['positions', 0],
  strategies: ['positions', 1],
  offers: ['positions', 2],
  'first-turn': ['turns', 0],
  'second-turn': ['turns', 1],
  scores: ['scores', 0],
  'talking-points': ['points', 0],
};

async function replay(page: Page, { t }: Setting) {
  await page.keyboard.press('w');
  await page.getByRole('textbox', { name: t('fields:price.label'), exact: true }).fill('90');
  await page.getByRole('button', { name: t('debrief:whatIf.replay'), exact: true }).click();
  await page.getByRole('figure', { name: t('metrics:demand.label') }).waitFor();
}

const goodJobs = { womenSalary: 900, menSalary: 900, trainingBudget: 10_000, womenShare: 50 };

/** The talking points that the finished game does not raise, each with a plan that does. */
const stagedPoints = {
  otherWinner: { ...goodJobs, recycledShare: 80 },
  peopleCost: { ...goodJobs, womenSalary: 1500, menSalary: 1500 },
};

function stagedPoint([code, plan]: [string, Record<string, number>]): Screen {
  let gameId: number;
  return {
    ...debrief,
    name: `debrief-${code}`,
    scenes: ['first-launch'],
    path: () => `/app/admin/games/${gameId}/debrief`,
    async prepare(stage) {
      const plans = { Atlas: [plan], 'شركة قرطاج': [{ ...plan, price: 112 }], Byrsa: [], 'El Jem': [{ price: 112 }] };
      ({ coach: stage.coach, gameId } = await stageGame(stage.host, plans, { quarters: 3 }));
    },
    async open(page, { t }) {
      const title = page.getByRole('heading', { name: t(`debrief:points.${code}.title`) });
      await page.getByRole('button', { name: t('debrief:chapters.points'), exact: true }).click();
      for (let left = talkingPointCodes.length; left > 0 && !(await title.count()); left--)
        await page.keyboard.press('PageDown');
      await title.waitFor();
    },
  };
}

function helped(): Screen {
  let gameId: number;
  return {
    ...debrief,
    name: 'debrief-helped',
    scenes: ['first-launch'],
    path: () => `/app/admin/games/${gameId}/debrief`,
    async prepare(stage) {
      const plans = { Atlas: [{}], 'شركة قرطاج': [{ price: 125 }] };
      ({ coach: stage.coach, gameId } = await stageGame(stage.host, plans, { grants: [['شركة قرطاج', 1, 100_000]] }));
    },
    open: (page, { t }) => page.getByRole('button', { name: t('debrief:chapters.turns'), exact: true }).click(),
  };
}

export const states: Screen[] = [
  ...Object.entries(slides).map(([name, [chapter, skipped]]): Screen => ({
    ...debrief,
    name: `debrief-${name}`,
    async open(page, { t }) {
      await page.getByRole('button', { name: t(`debrief:chapters.${chapter}`), exact: true }).click();
      for (let left = skipped; left > 0; left--) await page.keyboard.press('PageDown');
    },
  })),
  ...Object.entries(stagedPoints).map(stagedPoint),
  helped(),
  { ...debrief, name: 'debrief-what-if', open: (page) => page.keyboard.press('w') },
  { ...debrief, name: 'debrief-what-if-replayed', open: replay },
];
