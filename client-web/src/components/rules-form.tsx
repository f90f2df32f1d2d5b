import { games } from '../games';
import type { RulesFormProps } from '../games/game';
import { namedGameOf, namedGames, nameOf } from '../games/named';
import type { Rules, TimeControl } from '../generated/protocol';
import { rulesText as text } from '../generated/words';
import { href } from '../router';
import { Choice } from './choice';
import { shortClock } from './clock-form';

/** Names the game, followed by its house rules and its clock. `start` is the position, if it is not the usual one. */
export function rulesSummary(rules: Rules, clock?: TimeControl | null, start?: string): string {
  const parts = [
    nameOf(rules),
    ...(games[rules.game].summarise?.(rules, Boolean(start)) ?? []),
    clock && text.summary.clock({ short: shortClock(clock) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

interface Props extends RulesFormProps {
  /** Offers only the games whose positions can be set up. */
  onlyEditable?: boolean;
}

export function RulesForm({ value, onChange, besideEditor, onlyEditable }: Props) {
  const { about, HouseRules } = games[value.game];
  const offered = namedGames.filter(({ game }) => !onlyEditable || games[game].editing);
  return (
    <>
      <Choice
        list
        legend={text.game}
        options={offered.map((named) => ({ value: named, label: named.words.name, note: named.words.blurb }))}
        value={namedGameOf(value)}
        onChange={({ game, houseRules }) => onChange({ ...games[game].usualRules, ...houseRules })}
        hint={about && <a href={href(value.game)}>{about.title()}</a>}
      />
      {HouseRules && <HouseRules value={value} onChange={onChange} besideEditor={besideEditor} />}
    </>
  );
}
