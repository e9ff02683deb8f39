export {SongPlayer} from './player';
export type {Tags} from './container';
export type {PlacedSong, Placement} from './placement';
export {decodeRecording, peaksPerSecond, type Recording} from './recording';
