import type { ClockSetting, Frame, Result, RoomState, Rules, Seat } from '../protocol';

export interface Named {
  id: number;
  name: string;
}

export interface Standing {
  name: string;
  points: number;
}

export interface Attendee extends Named {
  connected: boolean;
  room: string | null;
}

export interface Pupil extends Attendee {
  points: number;
  byes: number;
  games: number;
  bye: boolean;
  shares_with: number | null;
  parent_link: boolean;
}

export interface ClassGame {
  state: RoomState;
  idle_ms: number;
}

export type Setting = 'locked' | 'friendly_names' | 'returning' | 'paused' | 'free_play' | 'show_standings' | 'review';

interface Show {
  room: string | null;
  lesson: string | null;
}

interface AnyView {
  type: 'class';
  class: string;
  title: string;
  round: number;
  paused: boolean;
}

export interface TeacherView extends AnyView {
  role: 'teacher';
  code: string;
  rules: Rules;
  position?: string;
  clock: ClockSetting | null;
  settings: Record<Setting, boolean>;
  show: Show;
  pupils: Pupil[];
  removed: Named[];
  claims: Named[];
  games: ClassGame[];
  room: string | null;
}

export interface ProjectorView extends AnyView {
  role: 'projector';
  code: string | null;
  show: Show;
  pupils: Attendee[];
  games: ClassGame[];
  standings: Standing[] | null;
}

export interface PupilView extends AnyView {
  role: 'pupil';
  room: string | null;
  playing: boolean;
  bye: boolean;
  you: (Named & Standing)[];
  review: boolean;
  tables: ({ room: string } & Record<Seat, string>)[];
  standings: Standing[] | null;
}

export interface WaitingView extends AnyView {
  role: 'waiting';
  name: string;
}

export interface ParentView extends AnyView {
  role: 'parent';
  pupil: Standing & { games: number };
  seat: Seat | null;
  game: (Frame & { status: RoomState['status']; result: Result | null }) | null;
}

export type ClassView = TeacherView | ProjectorView | PupilView | WaitingView | ParentView;

export interface ClassJoined {
  class: string;
  role: ClassView['role'];
  secret?: string;
}

export interface ClassLeft {
  type: 'class_left';
  class: string;
  reason: 'removed' | 'deleted';
}

/** The `lesson` of `class_show` that puts the way to join back on the projector. */
export const joiningSlide = 'join';
