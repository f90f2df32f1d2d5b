import { upTo } from '../range';
import { newGameText } from '../wording/start';
import { Choice, numberOptions } from './choice';

const { levels } = newGameText;

/** How well the computer plays. */
export function LevelChoice(props: { legend: string; value: number; onChange: (level: number) => void }) {
  return <Choice {...props} options={numberOptions(upTo(levels.length))} hint={levels[props.value - 1]} />;
}
