/** `player` and `teammate` run Atlas, as `disabled` did. `owner` coaches their game; `outsider` plays for `otherCoach`. */
export const callerNames = [
  'anonymous',
  'disabled',
  'player',
  'teammate',
  'rival',
  'outsider',
  'otherCoach',
  'owner',
  'superAdmin',
] as const;
export type CallerName = (typeof callerNames)[number];
export type Audience = readonly CallerName[];

export const nobody: Audience = [];
export const everybody: Audience = callerNames;
/** Needs no token, but is not offered to the room. */
export const atTheLaptop: Audience = [...callerNames];
export const superAdmin: Audience = ['superAdmin'];
export const owners: Audience = ['owner', 'superAdmin'];
export const staff: Audience = ['otherCoach', ...owners];
export const players: Audience = ['player', 'teammate', 'rival', 'outsider'];
export const accounts: Audience = [...players, ...staff];
export const atlas: Audience = ['player', 'teammate', ...owners];
export const wholeGame: Audience = ['rival', ...atlas];
