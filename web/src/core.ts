// The page's one door to the WebAssembly core.
export {checkFileSize, framesPerSecond, heardSamplesPerSecond, Planning, Scene, Sledsong, SledsongError} from '../../apps/wasm/sledsong.js';
export {classicKinds, mostClassicTurns, vertexLayout, viewpoints, World} from '../../apps/wasm/sledsong.js';
export type * from '../../apps/wasm/types.js';
