// node bench/hear.js DATA SOUNDFONT FOLDER: the figures of docs/hearing.md. FOLDER gets the tunes as MP3, for the showcard.

import {Buffer} from 'node:buffer';
import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import process from 'node:process';

import {Sledsong} from '../apps/wasm/sledsong.js';

process.env.SLEDSONG_PROGRAM ??= 'build/release/sledsong';
const {hitSeconds, hitsOf, labelSeconds, shareNear, wordSeconds, wordShares} = await import('../tests/support/hearing.js');
const [data, soundFont, folder] = process.argv.slice(2);
const core = await Sledsong.load(readFileSync('build/wasm/sledsong.wasm'));
const namesIn = (place, ending) => readdirSync(join(data, place)).filter(file => file.endsWith(ending)).map(file => file.slice(0, -ending.length));
const report = (name, figures) => console.log(name.padEnd(30), Object.entries(figures).map(([key, value]) => `${key} ${value.toFixed(2)}`).join('  '));

function record(midi, mp3) {
    const wave = `${mp3}.wav`;
    execFileSync('fluidsynth', ['-niq', '-g', '0.4', '-F', wave, soundFont, midi], {stdio: 'ignore'});
    execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', wave, '-compression_level', '7', mp3]);
    rmSync(wave);
}

/** The start of a song as a MIDI file, with each message moved to the time that `moved` gives it. */
function retimed(song, toSeconds, moved) {
    const ticksPerSecond = 960;
    const {seconds, bytes, ports} = core.messages(song, {toSeconds});
    const events = [];
    let last = 0;
    seconds.forEach((time, i) => {
        if (ports[i] > 0 || time > toSeconds + 5) return;
        const wait = Math.max(Math.round(moved(time) * ticksPerSecond) - last, 0);
        last += wait;
        const length = [12, 13].includes(bytes[3 * i] >> 4) ? 2 : 3;
        events.push((wait >> 14) | 128, (wait >> 7) | 128, wait & 127, ...bytes.slice(3 * i, 3 * i + length));
    });
    const header = Buffer.from('MThd\0\0\0\x06\0\0\0\x01\x01\xe0MTrk\0\0\0\0', 'latin1');
    header.writeUInt32BE(events.length + 4, header.length - 4);
    return Buffer.concat([header, Buffer.from([...events, 0, 0xff, 0x2f, 0])]);
}

for (const name of namesIn('sung', '.lrc')) {
    const [song, lyrics] = ['mp3', 'lrc'].map(ending => join(data, 'sung', `${name}.${ending}`));
    const words = wordSeconds(lyrics);
    report(name, {...wordShares(words, hitSeconds(song)), withLyrics: wordShares(words, hitSeconds(song, '--lyrics', lyrics)).share});
}

for (const name of namesIn('audio', '.drum-onsets')) {
    const hits = hitSeconds(join(data, 'audio', `${name}.wav`), '--parts', 'drums');
    report(name, {onDrums: shareNear(hits, labelSeconds(join(data, 'audio', `${name}.drum-onsets`)), 0.03)});
}

mkdirSync(join(folder, 'wandering'), {recursive: true});
for (const name of namesIn('tunes', '.mid')) {
    const midi = join(data, 'tunes', `${name}.mid`);
    for (const table of [`${name}.tune.tsv`, `${name}.sections.tsv`]) {
        if (existsSync(join(data, 'tunes', table))) copyFileSync(join(data, 'tunes', table), join(folder, table));
    }
    if (!existsSync(join(folder, `${name}.mp3`))) record(midi, join(folder, `${name}.mp3`));

    // The tempo swings by 11 % over 19 s, and by 4 % over 6 s.
    const moved = seconds => 1.3 + seconds + 0.33 * Math.sin(seconds / 3) + 0.04 * Math.sin(seconds);
    const [played, recording] = ['mid', 'mp3'].map(ending => join(folder, 'wandering', `${name}.${ending}`));
    writeFileSync(played, retimed(readFileSync(midi), 60, moved));
    if (!existsSync(recording)) record(played, recording);
    const notes = core.notes(readFileSync(played));
    const hits = hitsOf(midi, '--audio', recording, '--to', '58', '--beam', '2');
    const isOnItsNote = ({seconds, pitch}) => notes.some(note => (pitch === undefined ? note.drum : note.pitch === pitch) && Math.abs(note.onsetSeconds - seconds) <= 0.04);
    report(name, {onMovedNotes: hits.filter(isOnItsNote).length / hits.length});
}
