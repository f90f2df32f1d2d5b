// Generated from src/wording/ by `npm run generate`. Do not edit.
import { wordGroup } from '../wording/groups';

export const commonText = wordGroup('common') as {
  product: string;
  tabTitle: (values: { title: string }) => string;
  thisComputer: string;
  home: string;
  loading: string;
  cancel: string;
  close: string;
  share: string;
  embed: string;
  onlyWatches: string;
  copy: string;
  copied: string;
  copyWhat: (values: { label: string }) => string;
  copyByHand: string;
  yourName: string;
  offline: string;
  blocked: string;
  unreachable: string;
  httpFailure: (values: { status: number }) => string;
  failed: string;
  notFound: string;
  notFoundHelp: string;
  crashed: string;
  reload: string;
  partMissing: string;
  tryAgain: string;
};

export const namesText = wordGroup('names') as {
  guest: string;
  computer: (values: { level: number }) => string;
  computerAlone: string;
  computerLevel: (values: { level: number }) => string;
  teacher: string;
  formerPupil: string;
};

export const settingsText = wordGroup('settings') as {
  title: string;
  theme: string;
  themes: {
    wood: string;
    carton: string;
  };
  colours: string;
  colourings: {
    auto: string;
    light: string;
    dark: string;
  };
  sound: string;
  keys: string;
};

export const languageText = wordGroup('language') as {
  title: string;
  choose: string;
  automatic: string;
  modelMade: string;
  missing: string;
};

export const startText = wordGroup('start') as {
  headline: string;
  lead: string;
  modes: {
    friend: {
      title: string;
      blurb: string;
    };
    computer: {
      title: string;
      blurb: string;
    };
    together: {
      title: string;
      blurb: string;
    };
  };
  learn: {
    title: string;
    blurb: string;
  };
  teach: {
    title: string;
    blurb: string;
  };
  lily: {
    title: string;
    blurb: string;
  };
  tournament: string;
  freeBoard: {
    title: string;
    invitation: string;
  };
  code: string;
  open: string;
  mine: string;
  live: string;
  seeking: string;
  more: string;
  join: string;
  watch: string;
  waitsForOpponent: (values: { name: string }) => string;
  waitsForPlayers: string;
};

export const newGameText = wordGroup('newGame') as {
  seat: string;
  seats: {
    south: string;
    north: string;
    random: string;
    none: string;
  };
  side: string;
  sideToMove: (values: { side: string }) => string;
  hostHint: string;
  listed: string;
  level: string;
  levels: {
    '1': string;
    '2': string;
    '3': string;
    '4': string;
    '5': string;
  };
  firstPlayer: string;
  secondPlayer: string;
  submit: {
    friend: string;
    computer: string;
    together: string;
  };
};

export const joinText = wordGroup('join') as {
  title: string;
  invitedBy: (values: { name: string }) => string;
  invited: string;
  join: string;
  own: string;
  ownHelp: string;
  takeOther: string;
  backToMine: string;
  full: {
    title: string;
    help: string;
  };
  calledOff: {
    title: string;
    help: string;
  };
  over: {
    title: string;
    help: string;
  };
  outdatedSeatLink: {
    title: string;
    help: string;
  };
  watch: string;
  openingSeat: string;
};

export const tablesText = wordGroup('tables') as {
  title: string;
  noFriendYet: string;
  yourMove: string;
  score: (values: { theirs: number; yours: number }) => string;
  playAgain: string;
  putAway: string;
  playAgainAt: (values: { table: string }) => string;
  putAwayWhich: (values: { table: string }) => string;
  wasPutAway: string;
  undo: string;
  all: (values: { count: number }) => string;
  options: string;
  otherDevice: string;
  link: string;
  qr: string;
  linkWarning: (values: { count: number }) => string;
  opening: string;
  openedSome: (values: { all: number; opened: number }) => string;
};

export const homeScreenText = wordGroup('homeScreen') as {
  title: string;
  steps: string;
  warning: string;
};

export const alertsText = wordGroup('alerts') as {
  whenTheyArrive: string;
  whenTheyPlay: string;
  willTell: string;
  toggle: string;
  refused: string;
  failed: string;
  obstacles: {
    plainHttp: string;
    notOnHomeScreen: string;
    browser: string;
    blocked: string;
  };
};

export const letInText = wordGroup('letIn') as {
  choose: string;
  byStartingAgain: string;
  byFlags: string;
};

export const boardText = wordGroup('board') as {
  board: string;
  seats: {
    south: string;
    north: string;
  };
  pit: (values: { count: number; name: string; pit: number }) => string;
  store: (values: { count: number; name: string }) => string;
  supply: (values: { count: number; name: string }) => string;
  pad: {
    empty: (values: { pad: number }) => string;
    ofOne: (values: { count: number; name: string; pad: number }) => string;
    ofBoth: (values: { north: string; northCount: number; pad: number; south: string; southCount: number }) => string;
  };
  suggested: (values: { label: string }) => string;
  tags: {
    store: string;
    supply: string;
  };
  skip: string;
  pieces: {
    south: string;
    north: string;
  };
  ways: {
    forward: string;
    back: string;
  };
  sow: {
    forward: (values: { pad: number }) => string;
    back: (values: { pad: number }) => string;
  };
  small: (values: { north: number; south: number }) => string;
  count: (values: { left: number }) => string;
  callouts: {
    extraTurn: string;
    capture: (values: { count: number }) => string;
    five: string;
    sweep: string;
  };
};

export const moveText = wordGroup('move') as {
  sowed: (values: { count: number; name: string; pit: number }) => string;
  sowedPad: {
    forward: (values: { count: number; name: string; pad: number }) => string;
    back: (values: { count: number; name: string; pad: number }) => string;
  };
  relays: (values: { count: number }) => string;
  extraTurn: string;
  capture: (values: { count: number }) => string;
  loneCapture: string;
  padCapture: (values: { count: number }) => string;
  five: (values: { name: string; pad: number }) => string;
};

export const resultText = wordGroup('result') as {
  wins: (values: { name: string }) => string;
  draw: string;
  noResult: string;
  noWinner: string;
  count: (values: { least: number; most: number; overHalf: number }) => string;
  plainCount: (values: { least: number; most: number }) => string;
  level: (values: { each: number }) => string;
  reasons: {
    resigned: (values: { loser: string }) => string;
    time: (values: { loser: string }) => string;
    agreed: string;
    abandoned: (values: { loser: string }) => string;
    aborted: string;
    teacher: string;
  };
  cheer: string;
  cheerMeaning: string;
};

export const gameText = wordGroup('game') as {
  title: string;
  versus: (values: { north: string; south: string }) => string;
  freeSeat: string;
  you: string;
  away: string;
  toMove: string;
  points: (values: { points: number }) => string;
  clockOf: (values: { name: string }) => string;
  watching: (values: { count: number }) => string;
  yourTurn: string;
  yourTurnTab: string;
  turnOf: (values: { name: string }) => string;
  waiting: string;
  paused: string;
  lookingBack: (values: { move: number; total: number }) => string;
  atStart: string;
  fetching: (values: { move: number }) => string;
  fetchingStart: string;
  stillLatest: string;
  events: string;
  removed: {
    removed: string;
    deleted: string;
  };
  replaced: string;
  stillWatch: string;
  watchingOwn: string;
  toMySeat: string;
  began: (values: { north: string; south: string }) => string;
  swapped: (values: { name: string }) => string;
  tookBack: string;
  tookOver: (values: { from: string; name: string }) => string;
  left: (values: { name: string }) => string;
  returned: (values: { name: string }) => string;
  said: (values: { name: string; words: string }) => string;
  offers: {
    draw: (values: { name: string }) => string;
    takeback: (values: { name: string }) => string;
    rematch: (values: { name: string }) => string;
  };
  declined: {
    draw: string;
    takeback: string;
    rematch: string;
  };
  withdrawn: string;
  withdraw: string;
  dismiss: string;
  unsent: string;
  clockRunsOn: string;
  offerSent: string;
  accept: string;
  decline: string;
  swapQuestion: string;
  swap: string;
  claimIn: (values: { name: string; seconds: number }) => string;
  claimNow: (values: { name: string }) => string;
  claim: string;
  sit: string;
  actions: string;
  takeback: string;
  draw: string;
  agreeDraw: string;
  agreeDrawQuestion: string;
  resign: string;
  resignQuestion: (values: { name: string }) => string;
  abort: string;
  rematch: string;
  review: string;
  download: string;
  flip: string;
  moves: string;
  swapMove: string;
  numberedMove: (values: { move: number; word: string }) => string;
  first: string;
  previous: string;
  next: string;
  latest: string;
  backToGame: string;
  say: string;
  phrases: {
    hello: string;
    good_luck: string;
    good_move: string;
    oops: string;
    thanks: string;
    good_game: string;
    nashinda: string;
  };
  reviewTitle: string;
  replayTitle: string;
  freeBoard: string;
};

export const inviteText = wordGroup('invite') as {
  title: string;
  titleForTwo: string;
  link: string;
  message: (values: { game: string; name: string }) => string;
  namelessMessage: (values: { game: string }) => string;
  orCode: string;
  qr: string;
  lasts: string;
  localOnly: string;
  share: string;
  watchLink: string;
  otherDevice: string;
  endsEarlierSeatLink: string;
  seatLink: string;
  seatLinkWarning: string;
  seatQr: string;
  reinvite: string;
  reinviteFor: (values: { name: string }) => string;
  reinviteHelp: (values: { names: string }) => string;
  showInvite: string;
  newInvite: string;
  lapses: (values: { name: string }) => string;
  lapsesNameless: string;
  lapsed: string;
  bothHere: string;
};

export const rulesText = wordGroup('rules') as {
  game: string;
  stones: string;
  more: string;
  pits: string;
  anyStones: string;
  sowing: string;
  sowings: {
    single: string;
    avalanche: string;
  };
  capture: string;
  captures: {
    standard: string;
    empty: string;
    none: string;
  };
  ending: string;
  endings: {
    row: string;
    mover: string;
  };
  leftovers: string;
  leftoverTakers: {
    owner: string;
    finisher: string;
  };
  pie: string;
  clock: string;
  noClock: string;
  otherClock: string;
  minutes: string;
  increment: string;
  clockHint: (values: { minutes: number }) => string;
  clockHintWithIncrement: (values: { increment: number; minutes: number }) => string;
  noClockHint: string;
  howToPlay: string;
  howToPlayGame: (values: { game: string }) => string;
  takeLesson: string;
  clockInBrief: (values: { minutes: number }) => string;
  clockInBriefWithIncrement: (values: { increment: number; minutes: number }) => string;
  summary: {
    stones: (values: { stones: number }) => string;
    pits: (values: { pits: number }) => string;
    avalanche: string;
    moverEnding: string;
    capture: {
      empty: string;
      none: string;
    };
    leftovers: {
      finisher: string;
    };
    pie: string;
    clock: (values: { short: string }) => string;
  };
};

export const kalahText = wordGroup('kalah') as {
  brief: {
    layOut: (values: { stones: number }) => string;
    aim: string;
    sowing: string;
    avalanche: string;
    extraTurn: string;
    captures: {
      standard: string;
      empty: string;
      none: string;
    };
    endings: {
      owner: string;
      finisher: string;
    };
    moverEndings: {
      owner: string;
      finisher: string;
    };
    pie: string;
  };
  name: string;
  blurb: string;
  firstMoveHint: string;
  sweep: (values: { count: number; name: string }) => string;
};

export const avalancheText = wordGroup('avalanche') as {
  name: string;
  blurb: string;
  firstMoveHint: string;
};

export const lilyText = wordGroup('lily') as {
  brief: {
    aim: string;
    choosing: string;
    sowing: string;
    five: string;
    capture: string;
    end: string;
  };
  layOut: string;
  blurb: string;
  about: string;
  name: string;
  firstMoveHint: string;
  sweep: (values: { count: number; name: string }) => string;
  sweepToBoth: (values: { north: string; northCount: number; south: string; southCount: number }) => string;
};

export const owareText = wordGroup('oware') as {
  name: string;
  blurb: string;
  firstMoveHint: string;
  layOut: string;
  brief: {
    aim: string;
    sowing: string;
    capture: string;
    grandSlam: string;
    feeding: string;
    end: string;
  };
  capture: (values: { count: number }) => string;
  grandSlam: string;
  grandSlamCallout: string;
  pitEmpty: string;
  mustFeed: string;
  ends: {
    majority: string;
    no_move: string;
    repetition: string;
  };
  sweep: (values: { count: number; name: string }) => string;
  sweepToBoth: (values: { north: string; northCount: number; south: string; southCount: number }) => string;
};

export const classText = wordGroup('class') as {
  title: string;
  opening: string;
  points: (values: { half: 'also' | 'only' | 'other'; points: number }) => string;
  record: (values: { games: number; half: 'also' | 'only' | 'other'; points: number }) => string;
  round: (values: { round: number }) => string;
  practiceRound: (values: { round: number }) => string;
  table: (values: { table: number }) => string;
  movesFirst: string;
  standings: string;
  eyesOnMe: string;
  gamesWait: string;
  stopped: string;
  winner: string;
  home: string;
  ended: {
    deleted: string;
    link: string;
    pupil: string;
    teacher: string;
  };
};

export const pupilText = wordGroup('pupil') as {
  joinTitle: string;
  code: string;
  codeHelp: string;
  notAClass: string;
  next: string;
  firstName: string;
  friendly: string;
  join: string;
  locked: string;
  beenBefore: string;
  pickName: string;
  beenBeforeFriendly: string;
  namesake: (values: { names: string }) => string;
  friendNamesake: (values: { names: string }) => string;
  yes: (values: { name: string }) => string;
  someoneNew: string;
  tabletLostPupil: string;
  stillSharing: (values: { name: string }) => string;
  weShare: string;
  onlyMe: string;
  goToTable: (values: { first: string; second: string; table: number }) => string;
  stillPlaying: (values: { games: number }) => string;
  newHere: string;
  teacherHere: string;
  toTeacher: string;
  tryAsPupil: string;
  joinAgain: string;
  hello: (values: { names: string }) => string;
  claimed: string;
  notMe: string;
  waitFirst: string;
  waitNext: string;
  bye: string;
  markedAway: string;
  practiceBye: string;
  watch: string;
  learn: string;
  back: string;
  share: string;
  friendName: string;
  add: string;
  addFriendly: string;
  friendClaimed: (values: { name: string }) => string;
  handOn: string;
  handOnQuestion: string;
  leaves: (values: { name: string }) => string;
  leavesQuestion: (values: { name: string }) => string;
};

export const tournamentText = wordGroup('tournament') as {
  aboutToBegin: string;
  progress: (values: { round: number; rounds: number }) => string;
  over: string;
  podium: string;
  place: (values: { rank: number }) => string;
};

export const ownResultText = wordGroup('ownResult') as {
  out: string;
  late: string;
  thanks: string;
};

export const refusalText = wordGroup('refusal') as {
  game_over: string;
  no_such_pit: (values: { most: number; pit: number }) => string;
  pit_empty: (values: { pit: number }) => string;
  must_feed: string;
  rules_fixed: string;
  no_such_pad: (values: { most: number; pad: number }) => string;
  pad_not_yours: (values: { pad: number }) => string;
  way_needed: (values: { pad: number }) => string;
  swap_not_now: string;
  no_pie_rule: string;
  not_a_move: string;
  label_blank: (values: { what: 'name' | 'other' }) => string;
  label_too_long: (values: { most: number; what: 'name' | 'other' }) => string;
  label_has_controls: string;
  not_a_code: (values: { example: string }) => string;
  nothing_there: string;
  no_such_game: string;
  not_your_turn: (values: { name: string }) => string;
  game_not_started: string;
  game_paused: string;
  time_ran_out: string;
  abort_too_late: string;
  claim_not_now: (values: { seconds: number }) => string;
  review_before_end: string;
  own_offer: string;
  too_many_offers: string;
  nothing_to_take_back: string;
  rematch_before_end: string;
  rematch_without_opponent: string;
  room_out_of_games: (values: { most: number }) => string;
  no_seat: string;
  seat_not_yours: string;
  seat_given_away: string;
  seats_taken: string;
  game_called_off: string;
  code_for_watching: string;
  room_private: string;
  no_lobby: string;
  invite_host_only: string;
  invite_after_end: string;
  invite_other_seat_free: string;
  invite_guest_not_away: string;
  invite_both_connected: string;
  invite_both_away: string;
  seat_link_of_opponent: string;
  alerts_off: string;
  push_service_not_allowed: string;
  class_locked: string;
  class_full: (values: { most: number }) => string;
  removed_from_class: string;
  returning_closed: string;
  wait_for_teacher: string;
  name_already_picked: string;
  teachers_device: string;
  device_full: string;
  class_link_ended: string;
  release_pupil_only: string;
  review_off: string;
  too_many_requests: string;
  too_many_phrases: string;
  network_wrong_codes: string;
  network_rooms: string;
  room_damaged: string;
  secret_malformed: string;
  line_too_long: (values: { most: number }) => string;
  rule_out_of_range: (values: { least: number; most: number; rule: string }) => string;
  no_such_rule: string;
  no_house_rules: string;
  clock_out_of_range: (values: { least: number; most: number }) => string;
  increment_out_of_range: (values: { least: number; most: number }) => string;
  position_unreadable: (values: { example: string }) => string;
  position_without_turn: string;
  position_in_brackets: string;
  position_list_length: (values: { given: number; wanted: number }) => string;
  position_rows_differ: (values: { most: number }) => string;
  position_too_many_stones: (values: { most: number }) => string;
  position_row_empty: string;
  position_not_cleared: string;
  position_finished: string;
  record_not_a_move: (values: { written: string }) => string;
  record_pit_not_in_row: (values: { first: string; last: string; written: string }) => string;
  operator_key_needed: string;
  no_longer_teacher: string;
  class_list_too_long: (values: { most: number; places: number }) => string;
  no_such_pupil: string;
  pupil_removed: string;
  nobody_has_moved: string;
  unfinished_games: string;
  nobody_to_pair: string;
  pupil_still_playing: (values: { name: string }) => string;
  teacher_still_playing: string;
  device_in_play: (values: { name: string; other: string }) => string;
  device_already_shared: (values: { name: string }) => string;
  sharing_needs_device: string;
  same_player_twice: string;
  merge_both_playing: string;
  merge_both_in_tournament: string;
  result_not_enterable: string;
  class_out_of_sheets: (values: { most: number }) => string;
  no_such_example: string;
  too_many_examples: (values: { most: number }) => string;
  game_without_examples: string;
  no_tournament: string;
  tournament_running: string;
  tournament_too_small: string;
  tournament_deserted: string;
  knockout_needs_results: string;
  result_stands: string;
  audience_full: string;
  past_game_damaged: string;
  owner_only: string;
  reach_not_saved: string;
  cannot_listen: string;
  backup_failed: string;
  backup_under_way: string;
  database_damaged: string;
  tunnel_not_started: string;
  tunnel_refused: string;
  tunnel_unreachable: string;
  tunnel_lost: string;
};

export const sharedRefusalText = wordGroup('sharedRefusal') as {
  movedOn: string;
  noOffer: string;
  teacherOnly: string;
  tooManyTabs: string;
  networkBusy: string;
  serverFull: string;
  serverBusy: string;
  tooLong: string;
  badRule: (values: { rule: string }) => string;
  badLilyPosition: string;
  noMoves: string;
  severalGames: string;
  newerRecord: string;
  otherGame: (values: { written: string }) => string;
  turnNumbers: string;
  wrongTurn: string;
  missingMove: string;
  unclosed: string;
  unevenRow: string;
  unclearMoves: string;
  unclearNumbering: string;
  unreadableRecord: string;
  classOutOfGames: (values: { most: number }) => string;
};

export const refusalPlaceText = wordGroup('refusalPlace') as {
  line: (values: { line: number; problem: string }) => string;
  move: (values: { move: number; problem: string }) => string;
  both: (values: { line: number; move: number; problem: string }) => string;
};
