import {Performer} from '../sound/performer';
import type {Score} from '../sound/score';
import {type Chunk, renderSoundtrack, type Stretch} from '../sound/soundtrack';
import {answerOnce, fetchBytes} from '../sound/workers';

export interface SoundtrackRequest {
    soundFontUrl: string;
    score: Score;
    stretch: Stretch;
}

answerOnce<SoundtrackRequest, Chunk[]>(async ({soundFontUrl, score, stretch}, onProgress) => {
    const performer = new Performer(await fetchBytes(soundFontUrl), stretch.samplesPerSecond);
    const chunks = renderSoundtrack(performer, score, stretch, onProgress);
    return {answer: chunks, transfer: chunks.map(chunk => chunk.buffer)};
});
