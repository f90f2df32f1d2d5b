import { boardText, namesText as text } from '../generated/words';

/** Translates a name that the server made in English, for a player who gave none. Any other name stays as it is. */
export function shownName(name: string): string {
  const level = /^Computer \(level (\d)\)$/.exec(name)?.[1];
  if (level) return text.computer({ level: Number(level) });
  if (/^Guest( \d+)?$/.test(name)) return name.replace('Guest', text.guest);
  if (name === 'South') return boardText.seats.south;
  if (name === 'North') return boardText.seats.north;
  if (name === 'Teacher') return text.teacher;
  return name === 'Former pupil' ? text.formerPupil : name;
}

const computerLevels = [1, 2, 3, 4, 5];

/** Splits the computer's shown name from its level, since a phone has no room for both on one line. */
export function nameInParts(shown: string): { name: string; level?: string } {
  const level = computerLevels.find((level) => text.computer({ level }) === shown);
  return level ? { name: text.computerAlone, level: text.computerLevel({ level }) } : { name: shown };
}
