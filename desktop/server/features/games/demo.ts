import { randomBytes } from 'node:crypto';
import type { Language } from '@shared/domain/languages';
import { translatorFor } from '@shared/i18n/translator';
import { hashPassword } from '../../auth/passwords';
import type { Services } from '../../http/services';
import { changeCompany } from '../../records/companies';
import { gameRow } from '../../records/games';
import { createUser } from '../../records/users';
import { closeQuarter } from '../rounds/close-quarter';
import { startGame } from '../rounds/start-game';
import { foundCompany, seatPlayer } from '../seats/seating';
import { createWorkshopGame } from './ready-made';

interface DemoWording {
  language: Language;
  game: string;
  company: string;
}

export interface DemoAccounts {
  coach: string;
  player: string;
  password: string;
}

const rivals = {
  Atlas: 'low-cost',
  Byrsa: 'premium',
  Dougga: 'innovator',
  Ichkeul: 'responsible',
  Tozeur: 'easy',
} as const;

export async function demoWording(language: Language): Promise<DemoWording> {
  const t = await translatorFor(language, ['workshops']);
  return { language, game: t('demo.name'), company: t('demo.company') };
}

/** Bots play the first half of a workshop, then one of them leaves its company to a person. */
export function createDemoGame(
  services: Services,
  coachId: number,
  wording: DemoWording,
): { gameId: number; companyId: number } {
  const { db } = services;
  const gameId = createWorkshopGame(services, 'halfDay', {
    name: wording.game,
    language: wording.language,
    admins: [coachId],
  });
  const companyId = foundCompany(services, gameId, { name: wording.company, approved: true, bot: 'medium' });
  for (const [name, bot] of Object.entries(rivals)) foundCompany(services, gameId, { name, approved: true, bot });
  startGame(services, gameId);
  const half = (gameRow(db, gameId).quarterCount ?? 0) / 2;
  for (let quarter = 1; quarter <= half; quarter++) closeQuarter(services, gameId, { quarter });
  changeCompany(db, companyId, { bot: null });
  return { gameId, companyId };
}

/** Fills an empty store with a demo game, its coach and one player, who share a password drawn now. */
export async function setUpDemo(services: Services, language: Language): Promise<DemoAccounts> {
  const { db, clock } = services;
  const accounts = { coach: 'coach', player: 'player', password: randomBytes(5).toString('hex') };
  const [passwordHash, wording] = await Promise.all([hashPassword(accounts.password), demoWording(language)]);
  await db.write(() => {
    const coach = createUser(db, clock, { username: accounts.coach, passwordHash, role: 'ROLE_SUPER_ADMIN' });
    const player = createUser(db, clock, {
      username: accounts.player,
      passwordHash,
      role: 'ROLE_USER',
      createdBy: coach.id,
    });
    const { gameId, companyId } = createDemoGame(services, coach.id, wording);
    seatPlayer(services, gameId, player.id, companyId);
  });
  return accounts;
}
