import type { MetricId } from '../domain/metrics';
import type { RoundStatus } from '../domain/rounds';

/** From a word of the code to the one that scripts know. A word that is not listed goes out as it is. */
export type WireNames = Readonly<Record<string, string | number>>;

const metricNames = {
  rank: 'classement',
  companyValue: 'valeurSociete',
  revenue: 'recettes',
  expenses: 'depenses',
  cash: 'liquidites',
  demand: 'demande',
  marketShare: 'partMarche',
  price: 'prixVente',
  unitCost: 'prixProduit',
  unitsMade: 'nombreProduitsFabriques',
  unitsInStock: 'nombreProduitStok',
  unitsSold: 'nombreProduitVendu',
  researchSpending: 'budgetRD',
  advertisingSpending: 'budgetPub',
  trainingRate: 'tauxFormation',
  payroll: 'masseSalariale',
  morale: 'moralOuvrier',
  idleWorkers: 'nombreOuvriersInocupes',
  dismissalCost: 'coutlicenciement',
  overtimeRate: 'pourcentageHSOuvrier',
  trainingRateChange: 'variationFormation',
  machineProductivity: 'productiviteMachine',
  machineWear: 'usureMachine',
  machineCost: 'coutMachine',
  repairCost: 'coutReparationMachines',
  productionCost: 'coutProduction',
  materialsCost: 'coutsMP',
  energyCost: 'coutsEnergie',
  warehouseCapacity: 'capacitestock',
  storageCost: 'coutStock',
  unitsInStockChange: 'variationStock',
  unitsLost: 'produitsPerdus',
  demandChange: 'variationDemand',
  unmetDemand: 'demandeNonSatisfaite',
  advertisingTotal: 'budgetpub',
  transportCost: 'coutTransport',
  afterSalesCost: 'coutSAV',
  researchLevel: 'niveauRD',
  researchProgress: 'avancementtoursuivant',
  researchTotal: 'rdtotalinvestissement',
  tradingMargin: 'margeCommerciale',
  incomeTax: 'coutsImpots',
  receivables: 'creancesClients',
  dueNextQuarter: 'creancet1',
  dueInTwoQuarters: 'creancet2',
  loanInstalment: 'mensualite',
  liabilities: 'valeurPassif',
} satisfies Partial<Record<MetricId, string>>;

/** By kind of record, since one word may go out in several ways. A word of the wire comes back in one way only. */
export const fieldNames = {
  result: { quarter: 'round', ...metricNames },
  round: { quarter: 'roundNb', status: 'etat' },
  game: {
    quarterCount: 'nbTurns',
    currentQuarter: 'currentTrimestre',
    maxLevel: 'levelMax',
    level: 'levelGame',
    currency: 'devise',
    passesDaily: 'typePassage',
  },
  company: { playerCount: 'nbEmployees', players: 'userCompany', firstQuarter: 'firstRoundNb' },
  eventGame: { quarter: 'nbTour', firstQuarter: 'nbTrimestre', announced: 'privacy' },
  datedPass: { hour: 'heure' },
  user: { gender: 'sexe' },
  product: { image: 'im' },
  item: { image: 'im', description: 'description1' },
} satisfies Record<string, WireNames>;

export const statusNumbers: Record<RoundStatus, number> = { waiting: 0, open: 1, closed: 2 };

const gameForm = { ...fieldNames.game, product: 'id_product' };

/** The requests whose body, or each item of it, has such fields. */
export const bodyNames: Record<string, WireNames | undefined> = {
  'POST /register': fieldNames.user,
  'POST /user/register': fieldNames.user,
  'POST /v1/users': fieldNames.user,
  'POST /v1/multiple_users': fieldNames.user,
  'PUT /v1/users/:userId': fieldNames.user,
  'POST /v1/game': gameForm,
  'PUT /v1/game/:gameId': gameForm,
  'PUT /v1/games/:gameId': gameForm,
  'POST /v1/individual_games': gameForm,
  'POST /v1/products': fieldNames.product,
  'PUT /v1/products/:productId': fieldNames.product,
  'POST /v1/items': fieldNames.item,
  'PUT /v1/items/:itemId': fieldNames.item,
  'POST /v1/event_games': fieldNames.eventGame,
  'POST /v1/round_passes': fieldNames.datedPass,
  'PUT /v1/criteria/game/:gameId': { gameId: 'idGame' },
};

/** The fields of a reply whose value may be a column of the results, or a list of them. */
export const columnFields = ['metric', 'field', 'columns', 'mainLever'];

/** The parameters of a query that name one. */
export const columnParameters = ['metric', 'sort'];
