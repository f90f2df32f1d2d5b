import type { ComponentChildren } from 'preact';
import { Problem } from '../components/problem';
import type { Board } from '../generated/protocol';
import { gameText, resultText } from '../generated/words';
import { useAction } from '../net/hooks';
import { download, gamePath } from '../net/http';
import { type Names, resultDetail, resultHeadline, type Verdict } from './describe';

interface Props {
  game: string;
  result: Verdict;
  board: Board;
  names: Names;
  /** Why the game ended, if nothing else on the screen says so. */
  why?: string;
  /** What goes between the result and the buttons. */
  prompts?: ComponentChildren;
  /** Whether a tap now would be the second half of a double tap. */
  resting?: boolean;
  /** Buttons to go before the download. */
  children?: ComponentChildren;
}

export function ResultCard({ game, result, board, names, why, prompts, resting = false, children }: Props) {
  const { run, error } = useAction();
  const save = () => run(() => download(`${gamePath(game)}.txt`, `kalah-${game}.txt`));
  return (
    <div class="card result">
      <h2>{resultHeadline(result, names)}</h2>
      {why && <p>{why}</p>}
      <p>{resultDetail(result, board, names)}</p>
      {result.winner && result.reason === 'stones' && (
        <p class="cheer">
          <b lang="sw" dir="auto">
            {resultText.cheer}
          </b>{' '}
          <span class="muted hint">{resultText.cheerMeaning}</span>
        </p>
      )}
      {prompts}
      <div class="actions">
        {children}
        <button type="button" aria-disabled={resting} onClick={() => resting || save()}>
          {gameText.download}
        </button>
      </div>
      <Problem error={error} />
    </div>
  );
}
