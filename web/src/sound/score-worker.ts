import {Sledsong} from '../../../apps/wasm/sledsong.js';
import type {Score, ScoreRequest} from './score';
import {answerOnce, fetchBytes} from './workers';

answerOnce<ScoreRequest, Score>(async ({moduleUrl, song}) => {
    const core = await Sledsong.load(await fetchBytes(moduleUrl));
    const {seconds, bytes, ports} = core.messages(song.midiBytes, song);
    const rideSeconds = Float64Array.from(seconds, songSeconds => songSeconds + song.musicStartSeconds);
    return {answer: {rideSeconds, bytes: Uint8Array.from(bytes), ports: Uint8Array.from(ports)}};
});
