import {expose, transfer} from 'comlink';
import {Performer} from '../sound/performer';
import type {Score} from '../sound/placement';
import {type Chunk, renderSoundtrack, type Stretch} from '../sound/soundtrack';
import {fetchBytes} from '../workers';

const calls = {
    async render(soundFontUrl: string, score: Score, stretch: Stretch, onProgress: (share: number) => void): Promise<Chunk[]> {
        const performer = new Performer(await fetchBytes(soundFontUrl), stretch.samplesPerSecond);
        const chunks = renderSoundtrack(performer, score, stretch, onProgress);
        return transfer(chunks, chunks.map(chunk => chunk.buffer));
    },
};

export type SoundtrackCalls = typeof calls;
expose(calls);
