import { useState } from 'preact/hooks';
import { Page } from '../components/page';
import { href, redirect } from '../router';
import { stored } from '../storage';
import { learnText as text } from '../wording/learn';
import { Lesson } from './lesson';
import { lessons, parsePlace, placeSegments, type LessonGame, type Place } from './lessons';

/** A learner's place, through a reload of a page whose address does not hold it. `start` overrides what was kept. */
export function useKeptPlace(learner: string, start?: string[]): [Place, (place: Place) => void] {
  const memory = stored<string[]>(`lesson-${learner}`, 'session');
  const [place, setPlace] = useState(() => parsePlace(start ?? memory.get() ?? []));
  const keep = (next: Place) => {
    memory.set(placeSegments(next));
    setPlace(next);
  };
  return [place, keep];
}

/** The lessons inside another page, which keeps its own address. */
export function InlineLessons({ learner }: { learner: string }) {
  const [place, setPlace] = useKeptPlace(learner);
  return (
    <>
      <Lesson place={place} onChange={setPlace} />
      <OtherGame place={place} onChange={setPlace} />
    </>
  );
}

export function OtherGame({ place, onChange }: { place: Place; onChange: (place: Place) => void }) {
  const other: LessonGame = place.game === 'kalah' ? 'lily' : 'kalah';
  return (
    <div class="lesson-footer">
      {place.game === 'lily' && <p class="muted">{text.lilyOrigin}</p>}
      <button class="quiet" onClick={() => onChange(parsePlace([other]))}>
        {text.title[other]}
      </button>
    </div>
  );
}

export function LearnPages({ route }: { route: string[] }) {
  const place = parsePlace(route.slice(1));
  const moveTo = (next: Place) => redirect('learn', ...placeSegments(next));
  const finished = place.index + 1 === lessons[place.game].length && place.moves.length > 0;
  return (
    <Page title={text.title[place.game]} wide bare>
      <Lesson place={place} onChange={moveTo} />
      {finished && (
        <div class="lesson-footer">
          <p>{text.finished}</p>
          <a class="button primary" href={href()}>
            {text.play}
          </a>
        </div>
      )}
      <OtherGame place={place} onChange={moveTo} />
    </Page>
  );
}
