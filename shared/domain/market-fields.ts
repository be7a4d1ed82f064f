import {
  decisionFields,
  isFieldId,
  marketLevers,
  openFields,
  type AnyFieldId,
  type DecisionField,
  type Decisions,
  type DecisionScreen,
  type FieldId,
  type MarketFieldId,
  type MarketLever,
} from './decision-fields';
import type { Level } from './settings';
import { roundTo, type Amount } from './money';
import type { MarketTerms } from './scenario/further-markets';
import type { FieldRule, Rules } from './scenario/rules';

const marketFieldPattern = /^(presence|price|advertising)@[a-z0-9-]{1,40}$/;
export const isMarketField = (name: string): name is MarketFieldId => marketFieldPattern.test(name);

export function partsOf(id: MarketFieldId): { lever: MarketLever; key: string } {
  const [lever, key] = id.split('@') as [MarketLever, string];
  return { lever, key };
}

/** What a field sets, whichever market it is for. */
export const leverOf = (id: AnyFieldId): FieldId | MarketLever => (isMarketField(id) ? partsOf(id).lever : id);

/** A further market in its game's own money. */
export interface PricedMarket extends MarketTerms {
  /** What its customers take off a price before they judge it as those at home would. */
  premium: Amount;
  fee: Amount;
  /** The starter plan's, which stays out. */
  usual: Record<MarketLever, number>;
  ids: Record<MarketLever, MarketFieldId>;
  fields: Record<MarketLever, FieldRule>;
}

function priced(terms: MarketTerms, { opening: { starter }, fields: { price, advertising } }: Rules): PricedMarket {
  const { key, level, fromQuarter } = terms;
  const onStep = (amount: number, { step, decimals }: FieldRule): Amount =>
    roundTo(Math.round(amount / step) * step, decimals);
  const premium = (terms.price - 1) * starter.price;
  const moved = (amount: Amount): Amount =>
    Math.max(price.step, roundTo(amount + onStep(premium, price), price.decimals));
  // A lever opens with its market, but never before it does at home.
  const within = (home: FieldRule): FieldRule => ({
    ...home,
    level: home.level && (Math.max(level, home.level) as Level),
    fromQuarter: Math.max(fromQuarter, home.fromQuarter),
  });
  return {
    ...terms,
    premium,
    usual: {
      presence: 0,
      price: moved(starter.price),
      advertising: Math.min(
        advertising.max,
        Math.max(advertising.min, onStep(terms.brandCost * starter.advertising, advertising)),
      ),
    },
    fee: onStep(terms.entryCost * starter.price * starter.production, { ...advertising, step: advertising.step / 10 }),
    ids: { presence: `presence@${key}`, price: `price@${key}`, advertising: `advertising@${key}` },
    fields: {
      presence: { min: 0, max: 1, decimals: 0, step: 1, level, fromQuarter },
      price: { ...within(price), min: moved(price.min), max: moved(price.max) },
      advertising: within(advertising),
    },
  };
}

const none: readonly PricedMarket[] = [];
const known = new WeakMap<Rules, PricedMarket[]>();

/** Worked out once for each game, since every company asks at every quarter, and a phone at every keystroke. */
export function furtherMarketsOf(rules: Rules): readonly PricedMarket[] {
  if (!rules.furtherMarkets?.length) return none;
  let markets = known.get(rules);
  if (!markets) known.set(rules, (markets = rules.furtherMarkets.map((terms) => priced(terms, rules))));
  return markets;
}

export const marketNamed = (rules: Rules, key: string): PricedMarket | undefined =>
  furtherMarketsOf(rules).find((market) => market.key === key);

export const marketFieldIds = (rules: Rules): MarketFieldId[] =>
  furtherMarketsOf(rules).flatMap(({ ids }) => marketLevers.map((lever) => ids[lever]));

export function fieldOf(id: AnyFieldId): DecisionField {
  if (!isMarketField(id)) return decisionFields[id];
  const { lever } = partsOf(id);
  return { screen: 'marketing', unit: lever === 'presence' ? 'choice' : decisionFields[lever].unit };
}

/** A market that the game lacks has fields that never open. */
export function ruleOf(rules: Rules, id: AnyFieldId): FieldRule {
  if (isFieldId(id)) return rules.fields[id];
  for (const { ids, fields } of furtherMarketsOf(rules)) {
    for (const lever of marketLevers) if (ids[lever] === id) return fields[lever];
  }
  return { ...rules.fields.price, level: null };
}

export interface RuledStage {
  rules: Rules;
  level: Level;
  quarter: number;
}

export const opensBy = ({ level, quarter }: RuledStage, rule: FieldRule): boolean =>
  rule.level !== null && rule.level <= level && rule.fromQuarter <= quarter;

/** Those that a company may enter. */
export const openMarkets = (stage: RuledStage): PricedMarket[] =>
  furtherMarketsOf(stage.rules).filter(({ fields }) => opensBy(stage, fields.presence));

export const openMarketFields = (stage: RuledStage): MarketFieldId[] =>
  furtherMarketsOf(stage.rules).flatMap(({ ids, fields }) =>
    marketLevers.filter((lever) => opensBy(stage, fields[lever])).map((lever) => ids[lever]),
  );

/** The open fields of every market. */
export const allOpenFields = (stage: RuledStage, screen?: DecisionScreen): AnyFieldId[] => [
  ...openFields(stage, screen),
  ...(screen === undefined || screen === 'marketing' ? openMarketFields(stage) : []),
];

/** The further markets in which a company sells. One that waits for its first sale is not yet among them. */
export interface Selling {
  markets?: { key: string }[];
}

/** A market's advertising counts once the plan has entered it, and its price once the company sells there. */
function bearsOn(plan: Partial<Decisions>, { markets = [] }: Selling, id: string): boolean {
  if (!isMarketField(id)) return true;
  const { lever, key } = partsOf(id);
  if (lever === 'price') return markets.some((market) => market.key === key);
  return lever === 'presence' || plan[`presence@${key}`] === 1;
}

/** A played plan as it is told afterwards, without what was never charged or spent. */
export const asItTookEffect = <Plan extends Partial<Decisions>>(plan: Plan, offer: Selling): Plan =>
  Object.fromEntries(Object.entries(plan).filter(([id]) => bearsOn(plan, offer, id))) as Plan;

/** The open fields that bear on a plan. */
export const fieldsInPlay = (
  stage: RuledStage,
  plan: Decisions,
  offer: Selling,
  screen?: DecisionScreen,
): AnyFieldId[] => allOpenFields(stage, screen).filter((id) => bearsOn(plan, offer, id));
