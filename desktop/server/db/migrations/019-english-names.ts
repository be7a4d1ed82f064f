const metricIds: Record<string, string> = {
  classement: 'rank',
  valeurSociete: 'companyValue',
  recettes: 'revenue',
  depenses: 'expenses',
  liquidites: 'cash',
  demande: 'demand',
  partMarche: 'marketShare',
  prixVente: 'price',
  prixProduit: 'unitCost',
  nombreProduitsFabriques: 'unitsMade',
  nombreProduitStok: 'unitsInStock',
  nombreProduitVendu: 'unitsSold',
  budgetRD: 'researchSpending',
  budgetPub: 'advertisingSpending',
  tauxFormation: 'trainingRate',
  masseSalariale: 'payroll',
  moralOuvrier: 'morale',
  nombreOuvriersInocupes: 'idleWorkers',
  coutlicenciement: 'dismissalCost',
  pourcentageHSOuvrier: 'overtimeRate',
  variationFormation: 'trainingRateChange',
  productiviteMachine: 'machineProductivity',
  usureMachine: 'machineWear',
  coutMachine: 'machineCost',
  coutReparationMachines: 'repairCost',
  coutProduction: 'productionCost',
  coutsMP: 'materialsCost',
  coutsEnergie: 'energyCost',
  capacitestock: 'warehouseCapacity',
  coutStock: 'storageCost',
  variationStock: 'unitsInStockChange',
  produitsPerdus: 'unitsLost',
  variationDemand: 'demandChange',
  demandeNonSatisfaite: 'unmetDemand',
  budgetpub: 'advertisingTotal',
  coutTransport: 'transportCost',
  coutSAV: 'afterSalesCost',
  niveauRD: 'researchLevel',
  avancementtoursuivant: 'researchProgress',
  rdtotalinvestissement: 'researchTotal',
  margeCommerciale: 'tradingMargin',
  coutsImpots: 'incomeTax',
  creancesClients: 'receivables',
  creancet1: 'dueNextQuarter',
  creancet2: 'dueInTwoQuarters',
  mensualite: 'loanInstalment',
  valeurPassif: 'liabilities',
};

/** As text, so that every number keeps its digits and every key its place. These columns hold no text of a user's. */
const withEnglishKeys = (column: string, ids: string[]): string =>
  ids.reduce((json, id) => `replace(${json}, '"${id}":', '"${metricIds[id]}":')`, column);

const columns = {
  users: { sexe: 'gender' },
  products: { im: 'image' },
  items: { im: 'image', description1: 'description' },
  games: {
    nbTurns: 'quarterCount',
    levelMax: 'maxLevel',
    levelGame: 'level',
    devise: 'currency',
    typePassage: 'passesDaily',
  },
  rounds: { roundNb: 'quarter' },
  companies: { firstRoundNb: 'firstQuarter' },
  attendance: { roundNb: 'quarter' },
  adjustments: { roundNb: 'quarter', millimes: 'thousandths' },
  eventGames: { nbTour: 'quarter' },
  markExcuses: { roundNb: 'quarter' },
  laterDecisions: { roundNb: 'quarter' },
};

const renamings = Object.entries(columns).flatMap(([table, names]) =>
  Object.entries(names).map(([from, to]) => `alter table ${table} rename column ${from} to ${to};`),
);

export const englishNames = `
  ${renamings.join('\n')}

  alter table rounds add column status text not null default 'waiting';
  update rounds set status = case etat when 0 then 'waiting' when 1 then 'open' else 'closed' end;
  alter table rounds drop column etat;

  update results set metrics = ${withEnglishKeys('metrics', Object.keys(metricIds))};
  update rounds set market = ${withEnglishKeys('market', ['nombreProduitVendu', 'budgetPub', 'niveauRD'])};
`;
