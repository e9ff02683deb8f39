export {SongPlayer} from './player';
export type {PlacedSong, Placement} from './score';
