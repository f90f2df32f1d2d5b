import { Choice, numberOptions, NumberSelect, optionsOf, Toggle } from '../../components/choice';
import type { Rules } from '../../generated/protocol';
import { rulesText as text } from '../../generated/words';
import { upTo } from '../../range';
import type { RulesFormProps } from '../game';
import { avalancheRules } from './avalanche';

export const mostPits = 9;
export const mostStonesInPit = 12;

export const usualRules: Required<Rules> = {
  game: 'kalah',
  pits: 6,
  stones: 4,
  sowing: 'single',
  capture: 'standard',
  ending: 'row',
  leftovers: 'owner',
  pie: false,
};

export function summarise(rules: Rules, ownStart: boolean): (string | false)[] {
  const { pits, stones, sowing, capture, ending, leftovers, pie } = { ...usualRules, ...rules };
  const { summary } = text;
  // The name Avalanche already says these two rules.
  const named = sowing === avalancheRules.sowing && capture === avalancheRules.capture;
  return [
    pits !== usualRules.pits && summary.pits({ pits }),
    !ownStart && summary.stones({ stones }),
    !named && sowing === 'avalanche' && summary.avalanche,
    !named && capture !== 'standard' && summary.capture[capture],
    ending === 'mover' && summary.moverEnding,
    leftovers !== 'owner' && summary.leftovers[leftovers],
    pie && summary.pie,
  ];
}

export function HouseRules(props: RulesFormProps) {
  const value = { ...usualRules, ...props.value };
  const set = (change: Partial<Rules>) => props.onChange({ ...value, ...change });
  return (
    <>
      <Choice
        legend={text.stones}
        options={numberOptions([4, 5, 6])}
        value={value.stones}
        onChange={(stones) => set({ stones })}
      />
      <details>
        <summary>{text.more}</summary>
        <div class="stack">
          <div class="row fields">
            {!props.besideEditor && (
              <NumberSelect
                label={text.pits}
                values={upTo(mostPits)}
                value={value.pits}
                onChange={(pits) => set({ pits })}
              />
            )}
            <NumberSelect
              label={text.anyStones}
              values={upTo(mostStonesInPit)}
              value={value.stones}
              onChange={(stones) => set({ stones })}
            />
          </div>
          <Choice
            list
            legend={text.sowing}
            options={optionsOf(text.sowings)}
            value={value.sowing}
            onChange={(sowing) => set({ sowing })}
          />
          <Choice
            list
            legend={text.capture}
            options={optionsOf(text.captures)}
            value={value.capture}
            onChange={(capture) => set({ capture })}
          />
          <Choice
            list
            legend={text.ending}
            options={optionsOf(text.endings)}
            value={value.ending}
            onChange={(ending) => set({ ending })}
          />
          <Choice
            list
            legend={text.leftovers}
            options={optionsOf(text.leftoverTakers)}
            value={value.leftovers}
            onChange={(leftovers) => set({ leftovers })}
          />
          {!props.besideEditor && <Toggle label={text.pie} checked={value.pie} onChange={(pie) => set({ pie })} />}
        </div>
      </details>
    </>
  );
}
