import { useMemo, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fieldIds } from '@shared/domain/decision-fields';
import { metricIds } from '@shared/domain/metrics';
import type { Rules } from '@shared/domain/scenario/rules';
import { lineIds } from '@shared/domain/statements';
import { Card } from '@shared/ui/kit/card';
import { matchesSearch } from '@shared/ui/kit/matches-search';
import { Page } from '@shared/ui/kit/page';
import { SearchInput } from '@shared/ui/kit/search-input';
import { useLanguage } from '@shared/ui/language/language';
import { GameRules, useOptionalRules } from '@shared/ui/rules/game-rules';
import { useExplanation } from '@shared/ui/rules/use-explanation';
import { useCurrentGame } from '@shared/ui/session/current-game';
import './learning.css';

/** Each term's label, then its explanation: the very texts that the screens show on a tap. */
const termKeys = (rules: Rules | undefined) => [
  ...metricIds.map((id) => [`metrics:${id}.label`, `metrics:${id}.definition`] as const),
  ...lineIds.map((id) => [`accounts:${id}.label`, `accounts:${id}.definition`] as const),
  ...fieldIds
    .filter((id) => rules?.fields[id].level !== null)
    .map((id) => [`fields:${id}.label`, `fields:${id}.help`] as const),
];

export const GlossaryPage = (): ReactElement => (
  <GameRules gameId={useCurrentGame()}>
    <Glossary />
  </GameRules>
);

function Glossary(): ReactElement {
  const { t } = useTranslation(['learning', 'player-menu', 'metrics', 'accounts', 'fields']);
  const language = useLanguage();
  const rules = useOptionalRules();
  const explain = useExplanation();
  const [search, setSearch] = useState('');
  const terms = useMemo(() => {
    const meanings = new Map<string, Set<string>>();
    for (const [label, meaning] of termKeys(rules))
      meanings.set(t(label), (meanings.get(t(label)) ?? new Set<string>()).add(explain(meaning)));
    const { compare } = new Intl.Collator(language);
    return [...meanings]
      .map(([label, texts]) => ({ label, texts: [...texts] }))
      .sort((a, b) => compare(a.label, b.label));
  }, [t, explain, rules, language]);
  const named = terms.filter(({ label }) => matchesSearch(label, search));
  const mentioning = terms.filter(
    ({ label, texts }) => !matchesSearch(label, search) && matchesSearch(texts.join(' '), search),
  );
  const shown = [...named, ...mentioning];

  return (
    <Page title={t('player-menu:glossary')} subtitle={t('glossaryHelp')} narrow>
      <div className="row">
        <SearchInput value={search} onChange={setSearch} />
      </div>
      <Card>
        {shown.length === 0 && <p className="muted">{t('common:noResults')}</p>}
        <dl className="stack glossary">
          {shown.map(({ label, texts }) => (
            <div key={label}>
              <dt>{label}</dt>
              {texts.map((text) => (
                <dd key={text} className="muted">
                  {text}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      </Card>
    </Page>
  );
}
