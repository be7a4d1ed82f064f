import type { ListPreview } from '@shared/api/schemas/class-list';
import { isStaff } from '@shared/domain/roles';
import type { Call } from '../../http/handler';
import { matchPeople } from './known-people';
import { problemAt } from './people';
import { readList } from './read-list';

export async function previewList(call: Call<'POST /v1/class_lists/preview'>): Promise<ListPreview> {
  const { db, caller, body, file } = call;
  const { rows, problems, ...list } = await readList(file.bytes, body);
  const matches = matchPeople(db, caller, list.people, body.gameId);
  const people = list.people.flatMap((person, index) => {
    const match = matches[index];
    if (match && isStaff(match.user.role)) {
      problems.push(problemAt(person.row, rows[person.row - 1] ?? [], 'teacher'));
      return [];
    }
    return { ...person, account: match ? { username: match.user.username, by: match.by } : null };
  });
  return { ...list, people, problems: problems.sort((a, b) => a.row - b.row) };
}
