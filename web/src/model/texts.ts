// What a text file is, where nobody has said.

import type {Sledsong} from '../core';
import {type Project, stemOf} from './project';

const soundExtension = /\.(midi?|kar|rmi|mp3|wav|flac|ogg|opus|m4a|aac)$/i;
const lyricsExtension = /\.(lrc|srt|vtt)$/i;
const lyricsLine = /^\[\d+:\d\d[\d.:]*\]|^[\d:]+[.,]\d+ +--> +[\d:]+[.,]\d+\s*$|^WEBVTT/m;

export const isTheme = (text: string): boolean => /"(base|colou?rs|palettes|pitches|style|layers)"/i.test(text) && !/"(lines(Array)?|version)"/.test(text);

function meansDirections(core: Sledsong, text: string): boolean {
    const words = core.settingsTable().directionWords.map(({name}) => name).join('|');
    return new RegExp(`^\\W*\\d[\\d:.,]*(\\s*(-|–|to)\\s*([\\d:.,]+|end))?\\s+(${words})\\b`, 'im').test(text);
}

/** What the file changes in the project. It throws for one that is none of the texts that the page follows. */
export function readText(core: Sledsong, project: Project, name: string, bytes: Uint8Array): Partial<Project> {
    const text = new TextDecoder().decode(bytes);
    if (/^\s*<(!doctype|html|\?xml|head|body|!--)/i.test(text)) throw new Error('it is a web page, not a song; download the file that the page offers');
    if (soundExtension.test(name)) throw new Error('it is text, not a MIDI file or a recording');
    if (isTheme(text)) {
        core.pitchColours(text);
        return {picture: {...project.picture, ownTheme: {name: stemOf({name}), text}}};
    }
    if (lyricsExtension.test(name) || lyricsLine.test(text)) {
        core.checkLyrics(bytes);
        return {lyrics: {name, text}};
    }
    try {
        const directions = core.readDirections(bytes).map(direction => ({...direction, line: undefined}));
        if (directions.length > 0) return {directions};
    } catch (error) {
        if (!/\.[ct]sv$/i.test(name) && meansDirections(core, text) && !/^\s*time\b/im.test(text) && !text.includes('\t')) throw error;
    }
    if (core.isCueSheet(bytes)) return {sheet: {name, cues: core.readCues(bytes)}};
    throw new Error('it is not a song, a track, directions, lyrics or a cue sheet; a cue sheet needs a column headed “time”');
}
