export const interruptionColumns = `
  alter table deadlines add column seenAt integer;
  alter table deadlines add column movedTo integer;
`;
