/** The console's listener is bound to loopback; the players' faces the room and knows no staff. */
export type Listener = 'console' | 'players';

const both = ['console', 'players'] as const;
const consoleOnly = ['console'] as const;

/** Who may make a call, and on which listeners it exists at all. */
export const accessRules = {
  anyone: { listeners: both, who: 'Anyone, without a token' },
  consoleVisitor: { listeners: consoleOnly, who: 'Anyone at the laptop, without a token' },
  signedIn: { listeners: both, who: 'Any account' },
  player: { listeners: both, who: 'Any player' },
  staff: { listeners: consoleOnly, who: 'Any coach or super administrator' },
  superAdmin: { listeners: consoleOnly, who: 'A super administrator' },
  gameOwner: { listeners: consoleOnly, who: 'A coach of the game, or a super administrator' },
  gameRunner: { listeners: both, who: 'An owner of the game, or the player of an individual game' },
  gameMember: { listeners: both, who: 'An owner of the game, or one of its players' },
  companyMember: { listeners: both, who: 'An owner of the game, or a player of the company' },
  userManager: { listeners: consoleOnly, who: 'A super administrator, or a coach who manages that player' },
  selfOrManager: { listeners: both, who: 'That user, or staff who manage them' },
} as const satisfies Record<string, { listeners: readonly Listener[]; who: string }>;

export type AccessRule = keyof typeof accessRules;
export type TokenlessRule = 'anyone' | 'consoleVisitor';

export const needsToken = (rule: AccessRule): boolean => rule !== 'anyone' && rule !== 'consoleVisitor';
