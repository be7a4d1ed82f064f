import type { StaffAction } from '@shared/api/schemas/settings';

/** The path segments that tell what a call is about. */
const segmentsByTopic = {
  account: ['users', 'multiple_users', 'class_lists', 'me'],
  access: ['password', 'sign_in_code', 'reset_requests'],
  attendance: ['attendance'],
  backup: ['backups'],
  gameFile: ['game_files'],
  coaches: ['assignAdmin'],
  company: ['companies', 'approved_names', 'bots', 'teams', 'reset_game'],
  criteria: ['criteria'],
  decisions: ['decisions'],
  event: ['events', 'event_games'],
  file: ['media_objects'],
  game: ['game', 'games', 'archived_games', 'kept_games', 'demo_games', 'workshop_games'],
  grant: ['adjustments'],
  item: ['items'],
  joining: ['joining', 'join_code', 'join_requests'],
  marks: ['marks'],
  menu: ['menus'],
  message: ['messages', 'notifications'],
  players: ['players', 'invit'],
  product: ['products'],
  quarter: ['rounds'],
  settings: ['academy', 'settings', 'network'],
  timing: ['timing', 'round_passes'],
};
const topics = new Map(
  Object.entries(segmentsByTopic).flatMap(([topic, segments]) => segments.map((segment) => [segment, topic])),
);

/** Segments that say better than the HTTP verb what was done. */
const verbSegments = ['pass', 'pass0', 'undo', 'restart', 'practice', 'reset_game', 'restore', 'read', 'test'];

function verbOf({ route, created, game }: StaffAction): string {
  if (route === 'DELETE /v1/games/:gameId' && game?.name) return 'archived';
  if (route.endsWith('/archive')) return 'archived';
  if (route.startsWith('DELETE') || route.endsWith('/erasure')) return 'deleted';
  return route.split('/').find((segment) => verbSegments.includes(segment)) ?? (created ? 'created' : 'changed');
}

/** Keys under `staff-log:verbs` and `staff-log:topics`, read from the call's route so that a new call needs no text. */
export function wordingOf(action: StaffAction): { verb: string; topic: string } {
  const named = action.route.split('/').flatMap((segment) => topics.get(segment) ?? []);
  // Many paths name the game, or the user, on the way to what they are really about.
  const topic = named.find((one) => one === 'access') ?? named.find((one) => one !== 'game') ?? named[0] ?? 'other';
  return { verb: verbOf(action), topic };
}
