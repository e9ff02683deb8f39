import {expose} from 'comlink';
import {Sledsong} from '../core';
import {fetchBytes} from '../workers';
import type {PlacedSong, Score} from './placement';

const calls = {
    async read(moduleUrl: string, song: PlacedSong): Promise<Score> {
        const core = await Sledsong.load(await fetchBytes(moduleUrl));
        const {seconds, bytes, ports} = core.messages(song.midiBytes, song);
        const rideSeconds = Float64Array.from(seconds, songSeconds => songSeconds + song.musicStartSeconds);
        return {rideSeconds, bytes: Uint8Array.from(bytes), ports: Uint8Array.from(ports)};
    },
};

export type ScoreCalls = typeof calls;
expose(calls);
