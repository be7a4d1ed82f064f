export const estimateColumns = `
  alter table games add column showsEstimate integer not null default 1;
  update results set metrics = json_insert(metrics, '$.estimatedDemand', null);
`;
