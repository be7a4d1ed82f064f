/**
 * Closed quarters get the cost per unit sold, and two statements corrected from their own figures: the warning of a
 * price below cost, which was judged on the units made, and the market's mean price, which ignored how much each sold.
 */
export const salesFigures = `
  update results set metrics = json_set(metrics, '$.unitCostSold', coalesce(round(
    (metrics ->> 'turnover' - metrics ->> 'margeCommerciale') * 1.0 / (metrics ->> 'nombreProduitVendu')
    + (metrics ->> 'coutProduction' - metrics ->> 'coutsMP' - metrics ->> 'coutsEnergie') * 1.0
      / max(metrics ->> 'nombreProduitsFabriques', metrics ->> 'nombreProduitVendu'),
  3), 0));

  -- From SQLite 3.54, what a subquery answers is plain text until json() marks it again.
  update results set report = json_set(report, '$.warnings', json((
    select json_group_array(json(
      iif(value ->> 'code' = 'priceBelowCost', json_set(value, '$.figures.cost', metrics -> 'unitCostSold'), value)
    ) order by key)
    from json_each(report, '$.warnings')
    where value ->> 'code' != 'priceBelowCost' or metrics ->> 'prixVente' < metrics ->> 'unitCostSold'
  )))
  where instr(report, '"priceBelowCost"');

  update rounds set market = json_set(market, '$.meanPrice', (
    select coalesce(round(total(metrics ->> 'turnover') / total(metrics ->> 'nombreProduitVendu'), 3), 0)
    from results where roundId = rounds.id
  ))
  where market is not null;
`;
