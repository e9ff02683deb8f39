export {SongPlayer} from './player';
export type {PlacedSong, Placement} from './score';
export {decodeRecording, peaksPerSecond, type Recording} from './recording';
