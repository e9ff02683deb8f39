export {SongPlayer} from './player';
export type {Tags} from './container';
export type {PlacedSong, Placement} from './score';
export {decodeRecording, peaksPerSecond, type Recording} from './recording';
